#include "engine/cli/feed.h"
#include "engine/formats/archive.h"
#include "engine/os/file.h"
#include "tests/cli/records.h"

#define SHOW(...) RUN("fivefold", "show", "--json", __VA_ARGS__)
#define SHOW_INPUT(input) RUN_WITH_INPUT(input, "fivefold", "show", "--json", "-")
#define PSQ "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n10,10,0\n-1\n"

TEST(a_bad_input_is_one_record_and_the_rest_still_run) {
    run_write("bad.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,8,0\n7,7,0\n");
    Outcome outcome = SHOW("h8", "bad.psq", "gone/a.sgf", "h8h8", "i9");
    CHECK_EQ(outcome.status, 1);
    CHECK_TEXT(records_column(outcome.output, "moves"), "[h8] - - - [i9]");
    CHECK_CONTAINS(outcome.output, "{\"input\":\"bad.psq\",\"error\":\"bad.psq: line 3: move 2: ");
    CHECK_CONTAINS(outcome.output, "gone/a.sgf: no such file");
    outcome = RUN("fivefold", "show", "h8h8");
    CHECK_TEXT(outcome.output, "");
    CHECK_TEXT(outcome.errors, "fivefold: h8h8: move 2: h8 is already occupied\n");
}

TEST(folders_give_their_games_in_order) {
    run_write("games/b.PSQ", PSQ);
    run_write("games/a/two.sgf", "(;B[aa])(;B[bb])");
    run_write("games/notes.txt", "not a game");
    run_write("games/._b.psq", "not a game");
    const char *output = records_of(SHOW("games"));
    CHECK_TEXT(records_column(output, "input"), "games/a/two.sgf games/a/two.sgf games/b.PSQ");
    CHECK_TEXT(records_column(output, "game"), "1 2 1");
    run_write("other/notes.txt", "not a game");
    CHECK_CONTAINS(SHOW("other").output, "the folder holds no .psq");
}

TEST(ply_takes_a_game_part_of_the_way) {
    run_write("a.psq", PSQ);
    CHECK_TEXT(records_column(records_of(SHOW("a.psq", "--ply", "2")), "moves"), "[h8,i9]");
    CHECK_TEXT(records_column(records_of(SHOW("a.psq", "--ply", "0")), "moves"), "[]");
    CHECK_CONTAINS(SHOW("a.psq", "--ply", "4").output, "which has 3 moves");
}

TEST(a_file_past_the_limit_is_refused) {
    FILE *file = os_file_open(run_path("big.sgf"), "w", NULL);
    CHECK(file);
    fseek(file, ARCHIVE_MAX_BYTES, SEEK_SET);
    fputc(')', file);
    fclose(file);
    CHECK_CONTAINS(SHOW("big.sgf").output, "larger than the limit");
}

TEST(standard_input_reads_like_a_file) {
    run_write("a.psq", PSQ);
    Outcome outcome = SHOW_INPUT("\xef\xbb\xbfh8\r\n\r\n# note\r\nh8h8\ra.psq\nempty");
    CHECK_TEXT(records_column(outcome.output, "moves"), "[h8] - [h8,i9,j10] []");
    CHECK_CONTAINS(outcome.output, "{\"input\":\"h8h8\",\"error\":\"line 4: move 2:");
    CHECK_EQ(outcome.status, 1);
    CHECK_TEXT(records_column(records_of(SHOW_INPUT(PSQ)), "moves"), "[h8,i9,j10]");
    CHECK_TEXT(records_column(records_of(SHOW_INPUT("(\n;B[aa])(;B[bb])")), "moves"), "[a1] [b2]");
    CHECK_TEXT(records_of(SHOW_INPUT("")), "");
}

TEST(an_overlong_line_is_one_error) {
    Outcome outcome = SHOW_INPUT(run_format("h8\n%*s\ni9\n", 3 * FEED_MAX_LINE, "a1"));
    CHECK_TEXT(records_column(outcome.output, "moves"), "[h8] - [i9]");
    CHECK_CONTAINS(outcome.output, "line 2: longer than the limit");
}

TEST(each_line_is_answered_before_the_next_is_sent) {
    for (int jobs = 1; jobs <= 2; jobs++) {
        Dialogue *server = DIALOGUE("fivefold", "analyze", "-", "--json", "--nodes", "500",
                                    "--jobs", run_format("%d", jobs));
        dialogue_send(server, "nonsense\n");
        CHECK_CONTAINS(dialogue_line(server), "\"error\":");
        dialogue_send(server, WIN_IN_ONE "\r");
        CHECK_TEXT(records_column(dialogue_line(server), "best"), "e1");
        dialogue_send(server, "\nh8h8\n");
        CHECK_CONTAINS(dialogue_line(server), "line 3:");
        CHECK_EQ(dialogue_finish(server).status, 1);
    }
}

TEST(many_jobs_keep_the_order_of_their_inputs) {
    const char *lines = "";
    for (int i = 0; i < 300; i++)
        lines = run_format("%s%c%d\n", lines, 'a' + i % 20, 1 + i / 20);
    CHECK_TEXT(records_of(RUN_WITH_INPUT(lines, "fivefold", "convert", "-", "--to", "moves",
                                         "--size", "20", "--jobs", "3")),
               lines);
}

// On Windows a test cannot send Ctrl-C to its child alone.
#ifndef _WIN32
// The second job reads standard input only once the first has its position, and the comment is more
// than a pipe holds. So the search is certain to be under way.
static Outcome interrupt_search(const char *command) {
    Dialogue *run = DIALOGUE("fivefold", command, "h8", "-", "--json", "--infinite", "--jobs", "2");
    dialogue_send(run, run_format("#%*s\n", FEED_MAX_LINE - 1, ""));
    process_interrupt(dialogue_process(run));
    return dialogue_wait(run);
}

TEST(ctrl_c_gives_the_best_so_far) {
    CHECK_CONTAINS(records_of(interrupt_search("analyze")), "\"pv\":[\"");
}

TEST(ctrl_c_that_leaves_moves_undone_is_a_failure) {
    Outcome outcome = interrupt_search("review");
    CHECK_TEXT(outcome.output, "");
    CHECK_TEXT(outcome.errors, "fivefold: interrupted, with work left undone\n");
    CHECK_EQ(outcome.status, 1);
}

TEST(ctrl_c_ends_a_server_that_waits_for_input) {
    Dialogue *server = DIALOGUE("fivefold", "analyze", "-", "--json", "--jobs", "2");
    dialogue_send(server, WIN_IN_ONE "\n");
    CHECK_TEXT(records_column(dialogue_line(server), "best"), "e1");
    process_interrupt(dialogue_process(server));
    CHECK_TEXT(dialogue_wait(server).output, "");
}

TEST(a_closed_pipe_ends_the_program_quietly) {
    const char *script = "yes h8 2>/dev/null | { \"$0\" show - --json; echo $? >&2; } | head -n 1";
    Outcome outcome = RUN("/bin/sh", "-c", script, run_program_path("fivefold"));
    CHECK_TEXT(records_column(outcome.output, "moves"), "[h8]");
    CHECK_TEXT(outcome.errors, "0\n");
}
#endif
