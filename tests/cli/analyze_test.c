#include "tests/cli/records.h"

#define ANALYZE(...) RUN("fivefold", "analyze", "--json", "--nodes", "2000", __VA_ARGS__)

TEST(a_move_found_without_search_has_every_field) {
    static const char *const fields[][2] = {
        {"input", WIN_IN_ONE},
        {"rule", "freestyle"},
        {"width", "15"},
        {"height", "15"},
        {"to_move", "black"},
        {"status", "playing"},
        {"best", "e1"},
        {"xy", "[4,0]"},
        {"win_rate", "1.0000"},
        {"proven", "win"},
        {"plies", "1"},
        {"pv", "[e1]"},
        {"position", "xxxx11/15/15/15/15/15/15/7o1o5/15/7o1o5/15/15/15/15/15 b freestyle"}};
    const char *output = records_of(ANALYZE(WIN_IN_ONE));
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        CHECK_TEXT(records_column(output, fields[i][0]), fields[i][1]);
    CHECK_EQ(run_count(output, "\"score\":"), 2);
    CHECK_CONTAINS(output, "}],\"depth\":");
    CHECK_CONTAINS(output, ",\"nodes\":");
    CHECK_CONTAINS(output, ",\"time_ms\":");
}

TEST(a_finished_game_is_reported_as_finished) {
    const char *output = records_of(
        ANALYZE(BLACK_HAS_WON, "ooooo/5/5/5/5 w caro", "xxoox/ooxxo/xxoox/ooxxo/xxoox w standard"));
    CHECK_TEXT(records_column(output, "status"), "black_won white_won draw");
    CHECK_TEXT(records_column(output, "best"), "null null null");
    CHECK_TEXT(records_column(output, "win_rate"), "0.0000 1.0000 0.5000");
    CHECK_TEXT(records_column(output, "lines"), "[] [] []");
}

TEST(origin_changes_names_but_not_xy) {
    const char *output = records_of(ANALYZE(WIN_IN_ONE, "--origin", "bottom", "--size", "20x12"));
    CHECK_TEXT(records_column(output, "best"), "e1");
    CHECK_TEXT(records_column(output, "xy"), "[4,11]");
}

TEST(only_exclude_and_multipv_choose_the_lines) {
    const char *output =
        records_of(ANALYZE(WIN_IN_ONE, "--only", "e1,o15,n3,a1", "--exclude=e1", "--multipv", "5"));
    CHECK_EQ(run_count(output, "{\"best\":"), 2);
    CHECK_CONTAINS(output, "{\"best\":\"o15\"");
    CHECK_CONTAINS(output, "{\"best\":\"n3\"");
    CHECK_EQ(run_count(records_of(ANALYZE("h8i9", "--multipv", "3")), "{\"best\":"), 3);
    CHECK_CONTAINS(ANALYZE("h8", "--only", "h8").output, "\"error\":\"no move is left");
    CHECK_CONTAINS(ANALYZE("h8", "--exclude", "z1").output, "z1 is off the 15x15 board");
}

TEST(repeated_only_and_exclude_add_up) {
    const char *output =
        records_of(ANALYZE("h8", "--only", "a1b2", "--only", "b2,c3", "--only=d4", "--exclude",
                           "a1", "--exclude", "c3", "--multipv", "9"));
    CHECK_EQ(run_count(output, "{\"best\":"), 2);
    CHECK_CONTAINS(output, "{\"best\":\"b2\"");
    CHECK_CONTAINS(output, "{\"best\":\"d4\"");
}

TEST(multipv_reaches_every_legal_move_and_unique_drops_mirror_images) {
    CHECK_EQ(run_count(records_of(ANALYZE("h8", "--multipv", "224")), "{\"best\":"), 224);
    CHECK_EQ(run_count(records_of(ANALYZE("h8", "--multipv", "all", "--unique")), "{\"best\":"),
             35);
    CHECK_EQ(
        run_count(records_of(ANALYZE("h8a1i8a3j9a5j10a7", "--rule", "renju", "--multipv", "all")),
                  "{\"best\":"),
        216);
}

#ifndef _WIN32
TEST(a_misspelt_kernel_is_reported) {
    Outcome outcome =
        RUN("/bin/sh", "-c", "FIVEFOLD_KERNEL=avx \"$0\" bench", run_program_path("fivefold"));
    CHECK_CONTAINS(outcome.errors, "FIVEFOLD_KERNEL");
    CHECK_EQ(outcome.status, 1);
}

TEST(a_lost_write_is_a_failure) {
    static const char *const commands[] = {"--help",
                                           "--version",
                                           "show --help",
                                           "show --version",
                                           "show h8",
                                           "evaluate h8",
                                           "analyze h8 --nodes 9",
                                           "solve h8 --nodes 9",
                                           "review h8 --nodes 9",
                                           "convert h8 --to sgf",
                                           "bench --depth 1",
                                           "play"};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        Outcome outcome = RUN("/bin/sh", "-c", run_format("\"$0\" %s >/dev/full", commands[i]),
                              run_program_path("fivefold"));
        CHECK_TEXT(outcome.errors, "fivefold: cannot write to standard output\n");
        CHECK_EQ(outcome.status, 1);
    }
}
#endif

TEST(results_do_not_depend_on_order_or_jobs) {
    const char *alone = records_untimed(records_of(ANALYZE("h8i9j8")));
    const char *serial = records_untimed(records_of(ANALYZE("h8i9", "g7", "h8i9j8", WIN_IN_ONE)));
    CHECK_CONTAINS(serial, alone);
    Outcome parallel = ANALYZE("h8i9", "g7", "h8i9j8", WIN_IN_ONE, "--jobs", "3");
    CHECK_TEXT(records_untimed(records_of(parallel)), serial);
}

TEST(analyze_speaks_plainly_without_json) {
    const char *output = records_of(RUN("fivefold", "analyze", WIN_IN_ONE, BLACK_HAS_WON));
    CHECK_CONTAINS(output, "freestyle 15x15, black to move\nbest e1 (");
    CHECK_CONTAINS(output, "+M1 100.0%  e1\n");
    CHECK_CONTAINS(output, "game over, black won with h8-l8\n");
}

TEST(missing_weights_fail_before_any_input) {
    Outcome outcome = ANALYZE("h8", "--weights", "absent.bin");
    CHECK_EQ(outcome.status, 1);
    CHECK_TEXT(outcome.output, "");
    CHECK_CONTAINS(outcome.errors, "fivefold: --weights: ");
}

TEST(solve_gives_lines_that_replay_to_the_end) {
    static const char *const cases[][3] = {{"h8a1i8a3j8a5", "win", "black_won"},
                                           {"h8a1i8a3j8a5k8", "loss", "black_won"},
                                           {BLACK_HAS_WON, "loss", "black_won"},
                                           {"h8", "unknown", "playing"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *output =
            records_of(RUN("fivefold", "solve", cases[i][0], "--json", "--nodes", "2000"));
        CHECK_TEXT(records_column(output, "result"), cases[i][1]);
        const char *line = records_column(output, "line");
        const char *game = run_format("%s%.*s", cases[i][0], (int)strlen(line) - 2, line + 1);
        CHECK_TEXT(records_column(records_of(RUN("fivefold", "show", game, "--json")), "status"),
                   cases[i][2]);
    }
}
