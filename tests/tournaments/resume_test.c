#include "tests/tournaments/matches.h"

#include "engine/os/clock.h"

#define EIGHT_GAMES PLAYERS("skill=50", "seed=1 skill=50"), "-games", "8"

// Where the line of that number begins, counting from 0.
static char *line_at(char *text, int number) {
    while (number-- > 0)
        text += strcspn(text, "\n") + 1;
    return text;
}

TEST(resume_plays_each_missing_game_once_whatever_the_last_line) {
    succeeds(MATCH(EIGHT_GAMES, "-out", "whole"));
    char *games = run_read("whole/games.jsonl");
    size_t whole_lines = (size_t)(line_at(games, 3) - games);
    static const int EXTRA_BYTES[] = {0, -1, 1, 90};
    for (int i = 0; i < 4; i++) {
        const char *folder = run_format("cut%d", i);
        const char *pgn = run_format("%d.pgn", i);
        run_write(run_format("%s/run.json", folder), run_read("whole/run.json"));
        run_write_bytes(run_format("%s/games.jsonl", folder), games,
                        whole_lines + (size_t)EXTRA_BYTES[i]);
        Outcome outcome = succeeds(MATCH(EIGHT_GAMES, "-out", folder, "-resume", "-pgn", pgn));
        CHECK_EQ(run_count(outcome.output, "Finished game"), 5);
        check_same_games("whole", folder, 8);
        CHECK(run_exists(run_format("%s/psq/000001.psq", folder)));
        succeeds(MATCH(EIGHT_GAMES, "-out", folder, "-resume", "-pgn", pgn));
        CHECK_EQ(run_count(run_read(pgn), "[Result "), 8);
    }
}

TEST(a_folder_with_another_run_is_left_alone) {
    succeeds(MATCH(EIGHT_GAMES, "-out", "run"));
    char *games = run_read("run/games.jsonl");
    check_refused(MATCH(EIGHT_GAMES, "-out", "run"), 1, "already holds a run");
    check_refused(MATCH(EIGHT_GAMES, "-out", "run", "-resume", "-rule", "1"), 1, "-rule differs");
    check_refused(MATCH(EIGHT_GAMES, "-out", "run", "-resume", "-each", "depth=1"), 1, "-engine");
    succeeds(MATCH(EIGHT_GAMES, "-out", "other"));
    check_refused(MATCH("report", "other", "-out", "run"), 1, "already holds a run");
    check_refused(MATCH("report", "other", "run", "-out", "run"), 1, "among the runs");
    CHECK_TEXT(run_read("run/games.jsonl"), games);

    line_at(games, 2)[1] = '?';
    run_write("run/games.jsonl", games);
    check_refused(MATCH(EIGHT_GAMES, "-out", "run", "-resume"), 1, "games.jsonl, line 3: not");
    CHECK_TEXT(run_read("run/games.jsonl"), games);
}

static void await_no_heartbeat(void) {
    size_t before = 0;
    for (int waited = 0; strlen(run_read("beat")) != before; waited++) {
        CHECK(waited < 300);
        before = strlen(run_read("beat"));
        os_sleep_ms(100);
    }
}

// B's sixth move hangs, once. It is made only in the third game: the first two open with so many
// stones that they are drawn before it.
static int interrupt_and_resume(void (*interrupt)(Process *process)) {
    run_write("suite", "a1c1e1g1i1k1m1o1a3c3\nh8\n");
    const char *hanging =
        run_format("fault=hang at=6 'once=%s' 'beat=%s'", run_path("once"), run_path("beat"));
    const char *const *command =
        ARGUMENTS("fivefold-match", PLAYERS("", hanging), "-openings", "file=suite", "-repeat",
                  "-games", "4", "-drawafter", "14", "-out", "run", "-resume");
    Dialogue *match = dialogue_start(command);
    await_file("beat");
    check_refused(run_program("", command), 1, "in use by another");
    interrupt(dialogue_process(match));
    int status = dialogue_wait(match).status;
    await_no_heartbeat();
    CHECK_EQ(run_count(run_read("run/games.jsonl"), "\n"), 2);
    CHECK_EQ(run_count(succeeds(run_program("", command)).output, "Finished game"), 2);
    for (int number = 1; number <= 4; number++)
        CHECK_EQ(game_in("run", number)->reason, REASON_DRAW);
    return status;
}

TEST(a_kill_loses_no_game_and_leaves_no_engine) {
    CHECK_EQ(interrupt_and_resume(process_kill), 137);
}

#ifndef _WIN32
TEST(ctrl_c_loses_no_game_and_leaves_no_engine) {
    CHECK_EQ(interrupt_and_resume(process_interrupt), 1);
}

TEST(a_full_disk_stops_the_run_and_loses_no_game) {
    succeeds(MATCH(EIGHT_GAMES, "-out", "whole"));
    Outcome outcome = RUN("/bin/sh", "-c", "ulimit -f 4; exec \"$0\" \"$@\"",
                          run_program_path("fivefold-match"), EIGHT_GAMES, "-out", "run");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "cannot write run/");
    const char *games = run_read("run/games.jsonl");
    CHECK_EQ(run_count(games, "}\n"), run_count(outcome.output, "Finished game"));
    CHECK_EQ(run_count(games, "}\n"), run_count(games, "{"));
    succeeds(MATCH(EIGHT_GAMES, "-out", "run", "-resume"));
    check_same_games("whole", "run", 8);
}
#endif

TEST(shards_keep_pairs_together_and_merge_into_the_whole) {
    succeeds(MATCH(EIGHT_GAMES, "-out", "whole"));
    for (int i = 1; i <= 3; i++)
        succeeds(MATCH(EIGHT_GAMES, "-shard", run_format("%d/3", i), "-out", run_format("%d", i)));
    CHECK_EQ(game_in("2", 3)->pair, game_in("2", 4)->pair);
    CHECK_CONTAINS(succeeds(MATCH("report", "1", "2", "-out", "all")).output, "Games: 6 of 8");
    succeeds(MATCH("report", "3", "2", "1", "./2", "-out", "all", "-sgf", "sgf"));
    check_same_games("whole", "all", 8);
    CHECK_TEXT(succeeds(MATCH("report", "all")).output, succeeds(MATCH("report", "whole")).output);
    CHECK_EQ(run_count(run_read("sgf"), "GM[4]"), 8);
    CHECK_CONTAINS(succeeds(MATCH("report", "all", "1")).output, "Games: 8,");
    CHECK_CONTAINS(succeeds(MATCH("report", "all", "whole")).output, "Games: 16,");
    succeeds(MATCH(EIGHT_GAMES, "-rule", "renju", "-out", "renju"));
    check_refused(MATCH("report", "all", "renju"), 1, "cannot be rated together");
}

TEST(a_report_needs_only_the_documented_fields) {
    run_write("run/games.jsonl",
              "\xef\xbb\xbf{\"game\": 2, \"black\": \"\\u00e9\\ud83d\\ude00\", \"white\": \"B\", "
              "\"opening\": \"h8\", \"moves\": \"h8i9\", \"result\": \"black\", "
              "\"reason\": \"crash\", \"extra\": [{\"a\": null}, -1.5e3]}\r\n\r\n"
              "{\"game\":1,\"white\":\"é😀\",\"black\":\"B\",\"opening\":\"h8\",\"moves\":\"h8\","
              "\"result\":\"draw\",\"reason\":\"draw\"}\r\n{\"game\":3,\"bl");
    Outcome outcome = succeeds(MATCH("report", "run", "-out", "run", "-sprt", "elo1=5"));
    CHECK_CONTAINS(outcome.output, "Score of é😀 vs B: 1 - 0 - 1");
    CHECK_CONTAINS(outcome.output, "pairs [0, 0, 0, 1, 0]\nSPRT");
    CHECK_CONTAINS(outcome.errors, "cut short");
    run_write("run/games.jsonl", "{\"version\":2}\n");
    check_refused(MATCH("report", "run", "-out", "new"), 1, "line 1: format version 2 needs");
    run_write("run/games.jsonl", "{\"game\":1}\n");
    check_refused(MATCH("report", "run", "-out", "new"), 1, "line 1: \"black\" is missing");
    CHECK(!run_exists("new"));
}
