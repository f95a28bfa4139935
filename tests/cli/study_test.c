// Game trees, notes and the care of files, on the command line.
#include "tests/cli/records.h"

#define CONVERT(...) RUN("fivefold", "convert", __VA_ARGS__)
#define STUDY "(;RE[B+R];B[hh]C[mine]LB[ii:A](;W[ii];B[jj])(;W[hh])(;W[aa]C[far]))"

// White's o15 ignores an open three.
#define BLUNDER "(;PB[a]XX[kept];B[hh];W[aa];B[ih];W[ac];B[jh]C[three];W[oo]C[12ms];B[kh])"

TEST(leaves_are_inputs_of_their_own) {
    run_write("a.sgf", STUDY);
    Outcome outcome = CONVERT("a.sgf", "--leaves", "--to", "moves");
    CHECK_TEXT(outcome.output, "h8i9j10\nh8a1\n");
    CHECK_CONTAINS(outcome.errors, "a.sgf, variation 2: line 1: move 2: h8 is already occupied");
    CHECK_CONTAINS(CONVERT("a.sgf", "--leaves", "--to", "sgf").output,
                   ";B[hh]C[mine]LB[ii:A];W[aa]C[far])");
    const char *output = RUN("fivefold", "show", "a.sgf", "--leaves", "--json").output;
    CHECK_CONTAINS(output, "\"variation\":3");
    CHECK_CONTAINS(output, "\"comment\":\"far\"");
}

TEST(ply_all_gives_every_position) {
    CHECK_TEXT(records_of(CONVERT("h8 pass i9", "--ply", "all", "--to", "moves")),
               "empty\nh8\nh8pass\nh8passi9\n");
    const char *output =
        records_of(RUN("fivefold", "analyze", "h8i9", "--ply", "all", "--depth", "1", "--json"));
    CHECK_EQ(run_count(output, "\n"), 3);
    CHECK_CONTAINS(output, "\"ply\":2,");
    output =
        records_of(RUN("fivefold", "review", "h8i9", "--ply", "all", "--depth", "1", "--json"));
    CHECK_EQ(run_count(output, "\n"), 2);
}

TEST(a_study_is_kept_whole_or_the_loss_is_told) {
    run_write("a.sgf", STUDY);
    CHECK_CONTAINS(CONVERT("a.sgf", "--to", "lib", "--out", "a.lib").errors, "properties: RE");
    CHECK_CONTAINS(records_of(CONVERT("a.lib", "--to", "sgf")),
                   "\n(;W[ii];B[jj])\n(;W[hh])\n(;W[aa]C[far]))");
    CHECK_CONTAINS(records_of(CONVERT("a.sgf", "--to", "sgf", "--ply", "1")),
                   "SZ[15]\n;B[hh]C[mine]LB[ii:A])");
    Outcome outcome = CONVERT("a.sgf", "--to", "psq", "--json");
    const char *note = "a psq drops the game's variations, comments, labels, result";
    CHECK_EQ(outcome.status, 0);
    CHECK_TEXT(outcome.errors, run_format("fivefold: a.sgf: note: %s\n", note));
    CHECK_CONTAINS(outcome.output, run_format("\"notes\":[\"%s\"]", note));
    CHECK_CONTAINS(CONVERT("h8 pass", "--to", "psq").errors, "move 2 is a pass");
}

TEST(an_illegal_main_line_spoils_only_what_needs_it) {
    run_write("a.sgf", "(;B[hh](;W[hh])(;W[aa]))");
    CHECK_EQ(RUN("fivefold", "show", "a.sgf").status, 1);
    Outcome outcome = CONVERT("a.sgf", "--to", "sgf");
    CHECK_CONTAINS(outcome.output, "(;W[aa])");
    CHECK_CONTAINS(outcome.errors, "note: the main line is not legal");
}

TEST(a_note_that_many_files_share_is_counted) {
    for (int i = 0; i < 12; i++)
        run_write(run_format("games/%d.sgf", i), "(;C[\xe9])(;C[\xe9])");
    const char *errors = RUN("fivefold", "show", "games").errors;
    CHECK_EQ(run_count(errors, "--encoding"), 11);
    CHECK_CONTAINS(errors, "2 more inputs");
    CHECK_CONTAINS(records_of(RUN("fivefold", "show", "games/0.sgf", "--encoding", "cp1251")),
                   u8"> \u0439\n");
    CHECK_EQ(RUN("fivefold", "show", "h8", "--encoding", "klingon").status, 2);
}

TEST(images_of_a_game_have_one_canonical_form) {
    CHECK_TEXT(records_of(CONVERT("a2 pass c1", "--transform", "5", "--to", "moves")),
               "b15passa13\n");
    // The last position of the first is symmetric, though its moves are not.
    static const char *const games[] = {"g8h9i8h7", "h8i9k9"};
    for (int game = 0; game < 2; game++) {
        const char *images = "";
        for (int i = 0; i < 8; i++)
            images = run_format(
                "%s%s", images,
                CONVERT(games[game], "--transform", run_format("%d", i), "--to", "moves").output);
        char *output = run_format(
            "%s", RUN_WITH_INPUT(images, "fivefold", "convert", "-", "--canonical", "--to", "moves")
                      .output);
        const char *first = run_format("%.*s", (int)strcspn(output, "\n") + 1, output);
        CHECK_EQ(run_count(output, first), 8);
    }
}

TEST(a_failed_convert_leaves_its_old_output) {
    run_write("old.txt", "old");
    Outcome outcome = CONVERT("h8", "h8h8", "--to", "moves", "--out", "old.txt");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "old.txt is left as it was");
    CHECK_TEXT(run_read("old.txt"), "old");
    CHECK_EQ(CONVERT("h8", "h8h8", "--to", "moves", "--out", "new.txt").status, 1);
    CHECK_TEXT(run_read("new.txt"), "h8\n");
}

TEST(a_file_of_another_kind_is_never_replaced) {
    run_write("a.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n");
    run_write("a.sgf", STUDY);
    run_write_bytes("weights", "ab\0\1", 4);
    CHECK_EQ(CONVERT("--to", "sgf", "--out", "a.psq", "h8").status, 2);
    CHECK_EQ(CONVERT("--to", "sgf", "--out", "weights", "h8").status, 2);
    CHECK_EQ(RUN("fivefold", "review", "--sgf", "a.sgf", "h8").status, 2);
    CHECK_TEXT(run_read("a.sgf"), STUDY);
}

TEST(a_folder_is_converted_with_its_subfolders) {
    run_write("in/a/x.sgf", "(;B[aa])");
    run_write("in/b.c/x.sgf", "(;B[bb])");
    records_of(CONVERT("in", "--to", "moves", "--out", "out/"));
    CHECK_TEXT(run_read("out/a/x.txt"), "a1\n");
    CHECK_TEXT(run_read("out/b.c/x.txt"), "b2\n");
}

TEST(any_file_of_games_can_be_piped_in) {
    static const char *const inputs[] = {
        "1. h8 i9\n2. j10\n", "0,0, 1,1, 2,2\n", "# c\n[GameType \"61,15\"]\n1. h8 i7 2. j6 1-0\n",
        "<?xml version=\"1.0\"?>\n<database><game><move>h8 i7 j6</move></game></database>",
        "{\"black\":\"a\",\"moves\":\"h8i9j10\"}\n"};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        CHECK_TEXT(RUN_WITH_INPUT(inputs[i], "fivefold", "convert", "-", "--to", "moves").output,
                   "h8i9j10\n");
}

TEST(a_numbered_line_is_answered_without_the_next) {
    Dialogue *dialogue = DIALOGUE("fivefold", "convert", "-", "--to", "moves");
    dialogue_send(dialogue, "1. h8 i9\n");
    CHECK_TEXT(dialogue_line(dialogue), "h8i9");
    dialogue_send(dialogue, "2. j10\n");
    CHECK_TEXT(dialogue_line(dialogue), "h8i9j10");
}

TEST(a_review_is_written_into_the_game) {
    run_write("a.sgf", BLUNDER);
    const char *const *command = ARGUMENTS("fivefold", "review", "a.sgf", "--nodes", "3000",
                                           "--from", "5", "--sgf", "b.sgf", "--json");
    const char *output = records_of(run_program("", command));
    CHECK_EQ(run_count(output, "\n"), 3);
    const char *review = run_read("b.sgf");
    CHECK_CONTAINS(review, "PB[a]XX[kept]\n;B[hh];W[aa];B[ih];W[ac]");
    CHECK_CONTAINS(review, "C[three\n\nFivefold: ");
    CHECK_CONTAINS(review, "(;W[oo]C[12ms\n\nFivefold: blunder, ");
    CHECK_CONTAINS(review, "BM[2]");
    CHECK_CONTAINS(review, "C[Fivefold: the better line, ");
    CHECK_TEXT(CONVERT("b.sgf", "--to", "moves").output, "h8a1i8a3j8o15k8\n");
    CHECK_EQ(CONVERT("b.sgf", "--leaves", "--to", "board").status, 0);
    records_of(run_program("", command));
    records_of(
        RUN("fivefold", "review", "b.sgf", "--nodes", "3000", "--from", "5", "--sgf", "c.sgf"));
    CHECK_TEXT(run_read("c.sgf"), review);
    CHECK_CONTAINS(RUN("fivefold", "review", "h8", "--from", "2").errors, "past the end");
}

TEST(a_review_steps_over_passes) {
    Outcome outcome =
        RUN("fivefold", "review", "h8 pass i9", "--depth", "1", "--json", "--html", "a.html");
    CHECK_EQ(run_count(outcome.output, "\n"), 2);
    CHECK_CONTAINS(outcome.errors, "passes are not judged");
    CHECK_CONTAINS(run_read("a.html"), "\"number\":3");
}

#ifndef _WIN32
static Outcome shell(const char *arguments) {
    return RUN("/bin/sh", "-c", run_format("\"$0\" %s", arguments), run_program_path("fivefold"));
}

TEST(writing_to_standard_output_keeps_a_log) {
    run_write("log", "old\n");
    shell("convert h8 --to moves --out /dev/stdout >> log");
    shell("convert i9 --to moves --out /dev/fd/3 3>> log");
    CHECK_TEXT(run_read("log"), "old\nh8\ni9\n");
}

TEST(a_review_finishes_its_files_when_nobody_reads_its_output) {
    shell("review h8i9j10 g7f6 --nodes 2000 --html a.html --sgf a.sgf --json | true");
    CHECK_EQ(run_count(run_read("a.html"), "\"verdict\":\""), 5);
    CHECK(run_count(run_read("a.sgf"), "Fivefold: ") >= 5);
}
#endif
