// The real program on real pipes. A search that should have stopped and did not shows as a program
// that stays silent, so nothing here is timed.
#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/os/clock.h"
#include "engine/version.h"
#include "tests/protocol/transcript.h"

#define ENGINE "pbrain-fivefold"

// An even position, which no search finishes by proving it.
#define EVEN_BOARD "BOARD\n1,1,1\n3,3,2\nDONE\n"
#define LONG_SEARCH "START 15\nINFO timeout_turn 1000000\n" EVEN_BOARD
#define ENDLESS_SEARCH "START 15\nINFO timeout_turn 2147483647\n" EVEN_BOARD

enum { PAUSE_MS = 100 };

static const char *output_of(Outcome outcome) {
    CHECK_TEXT(outcome.errors, "");
    CHECK_EQ(outcome.status, 0);
    return outcome.output;
}

static const char *next_reply(Dialogue *engine) {
    for (;;) {
        const char *line = dialogue_line(engine);
        CHECK(line);
        if (!scan_prefix(line, "MESSAGE "))
            return line;
    }
}

static Dialogue *start_long_search(void) {
    Dialogue *engine = DIALOGUE(ENGINE);
    dialogue_send(engine, "INFO show_detail 1\n" LONG_SEARCH);
    CHECK_TEXT(dialogue_line(engine), "OK");
    CHECK_CONTAINS(dialogue_line(engine), "MESSAGE depth ");
    os_sleep_ms(PAUSE_MS);
    return engine;
}

TEST(a_piped_script_is_searched_in_full) {
    const char *output = output_of(RUN_WITH_INPUT(
        "START 15\nINFO max_depth 5\n" EVEN_BOARD EVEN_BOARD "INFO timeout_turn 0\nEND\nABOUT\n",
        ENGINE));
    CHECK_TEXT(transcript_shape(output), "OK\nMOVE\nMOVE\n");
    CHECK_EQ(run_count(output, "MESSAGE depth 5 "), 2);
}

TEST(a_script_longer_than_the_queue_loses_no_line) {
    Text script = {0};
    text_add(&script, ENDLESS_SEARCH); // which holds the lines back until the queue is full
    for (int i = 0; i < 300; i++)
        text_printf(&script, "INFO folder %0*d\nRESTART\n", 4000 + i, 0);
    const char *input = run_format("%s", script.data);
    text_free(&script);
    CHECK_EQ(run_count(output_of(RUN_WITH_INPUT(input, ENGINE)), "OK\n"), 301);
}

TEST(the_end_of_input_finishes_a_limited_search_and_stops_an_endless_one) {
    CHECK_CONTAINS(output_of(RUN_WITH_INPUT("START 15\n" EVEN_BOARD, ENGINE, "--depth", "5")),
                   "MESSAGE depth 5 ");
    CHECK_TEXT(transcript_shape(output_of(RUN_WITH_INPUT(ENDLESS_SEARCH, ENGINE))), "OK\nMOVE\n");
}

TEST(yxstop_stops_the_search_before_it_and_no_other) {
    const char *output = output_of(
        RUN_WITH_INPUT(LONG_SEARCH "START 15\nYXSTOP\nINFO max_depth 5\n" EVEN_BOARD, ENGINE));
    CHECK_TEXT(transcript_shape(output), "OK\nMOVE\nOK\nMOVE\n");
    CHECK_CONTAINS(strstr(output, "\nOK\n"), "MESSAGE depth 5 ");
}

TEST(move_now_stops_a_search_under_way) {
    Dialogue *engine = start_long_search();
    dialogue_send(engine, "INFO timeout_turn 0\r\n");
    CHECK(scan_is_digit(next_reply(engine)[0]));
    CHECK_TEXT(output_of(dialogue_finish(engine)), "");
}

TEST(end_stops_a_search_under_way_and_nothing_follows_it) {
    Dialogue *engine = DIALOGUE(ENGINE);
    dialogue_send(engine, LONG_SEARCH EVEN_BOARD "ABOUT\n");
    CHECK_TEXT(dialogue_line(engine), "OK");
    os_sleep_ms(PAUSE_MS);
    dialogue_send(engine, "end\r\n");
    CHECK_TEXT(output_of(dialogue_wait(engine)), "");
}

TEST(a_comment_or_a_files_name_neither_ends_the_engine_nor_stops_it) {
    const char *output = output_of(RUN_WITH_INPUT(
        "yxshowinfo\nstart 15\nINFO max_depth 7\n" EVEN_BOARD "yxedittextdatabase \"Good.\nEnd of "
        "line\nyxstop\n\\\"\nend\"7,7\ndone\nyxhashload\nend\nabout\n",
        ENGINE));
    CHECK_CONTAINS(output, "MESSAGE depth 7 ");
    CHECK_CONTAINS(output, "\nERROR no database is open\nERROR ");
    CHECK_CONTAINS(output, "name=\"Fivefold\"");
}

TEST(undo_during_an_endless_balance_gets_one_answer) {
    Dialogue *engine = DIALOGUE(ENGINE);
    dialogue_send(engine, "yxshowinfo\nstart 15\nINFO timeout_turn 2000000\nyxboard\n7,7,2\ndone\n"
                          "yxbalancetwo 0\n");
    CHECK_TEXT(next_reply(engine), "OK");
    dialogue_send(engine, "start 15\nyxboard\ndone\nyxstop\n");
    CHECK_EQ(run_count(next_reply(engine), ","), 2);
    CHECK_TEXT(output_of(dialogue_finish(engine)), "OK\n");
}

TEST(swap2_offers_differ_from_run_to_run_unless_a_seed_is_given) {
    const char *seen = "";
    int repeats[2] = {0};
    for (int i = 0; i < 8; i++) {
        const char *script = run_format("START 20\nINFO seed %d\nSWAP2BOARD\nDONE\n", i % 2);
        const char *offer =
            transcript_replies(output_of(RUN_WITH_INPUT(script, ENGINE, "--nodes", "500")));
        repeats[i % 2] += strstr(seen, offer) != NULL;
        seen = run_format("%s%s", seen, offer);
    }
    CHECK(repeats[0] <= 1 && repeats[1] == 3);
}

TEST(the_ini_file_names_a_book_which_two_engines_can_share) {
    const char *ini = run_write("engine/my.ini", "database = book.fdb\nmax_node = 3000\n");
    CHECK_EQ(
        RUN("fivefold", "analyze", "b2d4", "--nodes", "20000", "--db", "engine/book.fdb").status,
        0);
    Dialogue *first = DIALOGUE(ENGINE, "--ini", ini);
    dialogue_send(first, "START 15\n" EVEN_BOARD);
    CHECK_TEXT(dialogue_line(first), "OK");
    CHECK_TEXT(dialogue_line(first), "MESSAGE from the database");
    const char *second = output_of(RUN_WITH_INPUT("START 15\n" EVEN_BOARD, ENGINE, "--ini", ini));
    CHECK_CONTAINS(second, "so the database is only read\nMESSAGE from the database\n");
    CHECK_EQ(dialogue_finish(first).status, 0);
}

TEST(the_forks_reload_button_reads_the_ini_file_again) {
    Dialogue *engine = DIALOGUE(ENGINE, "--ini", run_write("a.ini", "max_depth = 2\n"));
    dialogue_send(engine, "START 15\n");
    CHECK_TEXT(dialogue_line(engine), "OK");
    run_write("a.ini", "max_depth = 3\n");
    dialogue_send(engine, "reloadconfig config.toml\n" EVEN_BOARD);
    CHECK_CONTAINS(output_of(dialogue_finish(engine)), "MESSAGE depth 3 ");
}

TEST(pondering_is_silent_and_yields_to_any_line) {
    Dialogue *engine = DIALOGUE(ENGINE, "--ponder", "--depth", "3", "--threads", "2");
    dialogue_send(engine, "START 15\n");
    CHECK_TEXT(dialogue_line(engine), "OK");
    for (int i = 0; i < 2; i++) {
        dialogue_send(engine, "INFO time_left 2147483647\n" EVEN_BOARD);
        CHECK_CONTAINS(dialogue_line(engine), "MESSAGE depth ");
        CHECK(scan_is_digit(dialogue_line(engine)[0]));
        os_sleep_ms(PAUSE_MS / 4);
    }
    CHECK_TEXT(output_of(dialogue_finish(engine)), "");
}

TEST(flags_override_the_ini_file_and_info_overrides_both) {
    const char *ini =
        run_write("my \xC5\xBE settings.ini", "max_depth = 2\r\nshow_board = on\r\nspeed = 11\r\n");
    const char *output = output_of(RUN_WITH_INPUT("START 15\n" EVEN_BOARD, ENGINE, "--ini", ini));
    CHECK_CONTAINS(output,
                   "OK\nMESSAGE my \xC5\xBE settings.ini: line 3: there is no key \"speed\"\n"
                   "MESSAGE depth 2 ");
    CHECK_CONTAINS(output, "DEBUG ");
    output = output_of(RUN_WITH_INPUT("START 15\n" EVEN_BOARD "INFO max_depth 4\n" EVEN_BOARD,
                                      ENGINE, "--ini", ini, "--depth", "3"));
    CHECK_CONTAINS(output, "MESSAGE depth 3 ");
    CHECK_CONTAINS(output, "MESSAGE depth 4 ");
}

TEST(wrong_usage_and_missing_files_have_their_exit_status) {
    CHECK_EQ(RUN(ENGINE, "--no-such-option").status, 2);
    CHECK_EQ(RUN(ENGINE, "--level", "wizard").status, 2);
    CHECK_EQ(RUN(ENGINE, "bench", "extra").status, 2);
    Outcome outcome = RUN(ENGINE, "--weights", "missing.weights");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "missing.weights");
}

TEST(the_flag_that_the_fork_passes_on_windows_is_accepted) {
    CHECK_TEXT(output_of(RUN_WITH_INPUT("START 15\n", ENGINE, "--force-utf8")), "OK\n");
}

TEST(the_engine_has_help_and_a_version) {
    CHECK_CONTAINS(output_of(RUN(ENGINE, "--help")), "--show-board");
    CHECK_CONTAINS(output_of(RUN("fivefold", "--version")), "Fivefold " FIVEFOLD_VERSION " (");
}

TEST(the_bench_covers_every_rule_and_repeats_its_signature) {
    char *first = run_format("%s", output_of(RUN("fivefold", "bench", "--depth", "3")));
    const char *second = output_of(RUN("fivefold", "bench", "--depth", "3"));
    CHECK(strstr(first, "freestyle") && strstr(first, "standard") && strstr(first, "renju") &&
          strstr(first, "caro ") && strstr(first, "caro6"));
    CHECK(scan_has_suffix(first, " nps\n"));
    *strrchr(first, ' ') = '\0'; // the unit,
    *strrchr(first, ' ') = '\0'; // then the speed
    CHECK(scan_has_suffix(first, " nodes"));
    CHECK_CONTAINS(second, first);
}
