#include "tests/tournaments/matches.h"

#include "tournaments/referee/command.h"

static const GameResult *play_script(const char *rule, const char *moves) {
    const char *script = run_format("script=%s", moves);
    const char *folder = run_format("%s-%s", rule, moves);
    succeeds(MATCH(PLAYERS(script, script), "-rule", rule, "-openings", "none", "-drawafter",
                   run_format("%d", (int)strlen(moves) / 2), "-out", folder));
    return game_in(folder, 1);
}

TEST(the_referee_judges_by_the_rule_in_force) {
    static const char OVERLINE[] = "a1a9b1c9c1e9e1g9f1i9d1";
    static const char CLOSED_FIVE[] = "b1a1c1g1d1a9e1c9f1";
    static const char FIVE_ACROSS_OVERLINE[] = "b5a1c5c1d5i1e5k1f2m1f3o1f4a9f6c9f7i9f5";
    static const struct {
        const char *rule, *moves, *winner;
        Reason reason;
    } CASES[] = {
        {"freestyle", OVERLINE, "black", REASON_FIVE},
        {"standard", OVERLINE, "draw", REASON_DRAW},
        {"renju", OVERLINE, "white", REASON_FOUL},
        {"renju", FIVE_ACROSS_OVERLINE, "black", REASON_FIVE},
        {"9", CLOSED_FIVE, "draw", REASON_DRAW},
        {"8", OVERLINE, "black", REASON_FIVE},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const GameResult *game = play_script(CASES[i].rule, CASES[i].moves);
        CHECK_TEXT(moves_of(game, MAX_POINTS), CASES[i].moves);
        CHECK_TEXT(result_winner_name(game), CASES[i].winner);
        CHECK_EQ(game->reason, CASES[i].reason);
    }
}

// A misbehaves in the first game, and must play the second as if nothing had happened.
static void check_fault(const char *fault, const char *limit, Reason reason, const char *detail) {
    static int serial;
    const char *folder = run_format("run%d", ++serial);
    const char *once = run_path(run_format("once%d", serial));
    succeeds(MATCH(PLAYERS(run_format("'fault=%s' at=2 'once=%s'", fault, once), "seed=1"), "-each",
                   limit, "-games", "2", "-openings", "none", "-out", folder));
    const GameResult *game = game_in(folder, 1);
    CHECK_CONTAINS(game->record.ending, detail);
    CHECK_EQ(game->reason, reason);
    CHECK_TEXT(result_winner_name(game), "white");
    CHECK_CONTAINS(run_read(run_format("%s/faults/000001.txt", folder)), "A <- START 15\nA -> OK");
    CHECK(!reason_is_fault(game_in(folder, 2)->reason));
    CHECK(!run_exists(run_format("%s/faults/000002.txt", folder)));
}

TEST(a_fault_costs_one_game) {
    check_fault("crash", "depth=1", REASON_CRASH, "status 3 before its move, saying: out of");
    check_fault("crash-garbled", "depth=1", REASON_CRASH, "saying: \xef\xbf\xbd");
    check_fault("15,0", "depth=1", REASON_ILLEGAL, "15,0, but the point is off");
    check_fault("-1,65536", "depth=1", REASON_ILLEGAL, "off the 15x15 board");
    check_fault("1,1 2,2", "depth=1", REASON_ILLEGAL, "one stone");
#if defined(__linux__) || defined(_WIN32)
    check_fault("memory", "maxmemory=150000000", REASON_MEMORY, "limit of 143.1 MB");
#endif
}

TEST(a_move_on_a_taken_point_is_illegal_and_not_recorded) {
    const GameResult *game = play_script("freestyle", "h8i9h8");
    CHECK_EQ(game->reason, REASON_ILLEGAL);
    CHECK_TEXT(moves_of(game, MAX_POINTS), "h8i9");
}

// Only A has a clock, and it never moves, so a slow machine cannot change the outcome.
TEST(silence_and_floods_lose_on_time) {
    static const char *const FAULTS[] = {"hang", "flood", "flood-one-line", "ERROR-no"};
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        Outcome outcome =
            succeeds(MATCH("-each", "startup=60", "-engine", "name=A", "tc=0/0.02",
                           "tolerance=0.01", mock_word(run_format("fault=%s at=1", FAULTS[i])),
                           "-engine", "name=B", mock_word(""), "-games", "2", "-out", FAULTS[i]));
        CHECK_CONTAINS(outcome.output, "Faults of A: 2 timeout\nWorst clock overshoot of A");
        CHECK_CONTAINS(game_in(FAULTS[i], 2)->record.ending, "no move within 30 ms");
        CHECK(strlen(run_read(run_format("%s/faults/000001.txt", FAULTS[i]))) < 1 << 20);
    }
}

TEST(a_late_move_within_the_tolerance_stands) {
    succeeds(MATCH(PLAYERS("delay=30", ""), "-each", "tc=0/0.01", "tolerance=60", "-openings",
                   "none", "-drawafter", "2", "-out", "run"));
    CHECK_EQ(game_in("run", 1)->reason, REASON_DRAW);
    CHECK(game_in("run", 1)->overshoot_ms[BLACK] >= 10);
}

TEST(the_match_clock_adds_up_the_moves) {
    Outcome outcome =
        succeeds(MATCH("-each", "startup=60", "-engine", "name=A", "tc=0.05/1", "tolerance=0",
                       mock_word("delay=30"), "-engine", mock_word(""), "-openings", "none"));
    CHECK_CONTAINS(outcome.output, "Faults of A: 1 timeout");
}

TEST(an_engine_that_fails_to_start_a_game_loses_it) {
    CHECK_CONTAINS(succeeds(MATCH(PLAYERS("", "start=refuse"))).output,
                   "{crash: refused START: ERROR not today}");
    CHECK_CONTAINS(succeeds(MATCH(PLAYERS("", "start=crash"))).output, "Faults of B: 1 crash");
    CHECK_CONTAINS(succeeds(MATCH(PLAYERS("", "start=hang"), "startup=0.02", "tolerance=0")).output,
                   "{timeout: sent no OK to START within 20 ms}");
    Outcome outcome = MATCH(PLAYERS("", "start=crash"), "-games", "4", "-fatalerror");
    CHECK(outcome.status == 1 && run_count(outcome.output, "Finished game") == 1);
}

TEST(harmless_quirks_cost_nothing) {
    Outcome outcome =
        succeeds(MATCH(PLAYERS("fault=noise at=1", "start=once fault=suggest at=1"), "-games", "4",
                       "-openings", "none", "-drawafter", "8", "-msg", "messages"));
    CHECK_CONTAINS(outcome.output, "0 - 0 - 4");
    CHECK_EQ(run_count(run_read("messages"), "\nA: 1,1\n"), 4);
}

TEST(engines_are_told_their_limits_and_the_board) {
    run_write("suite", "h8i9j10\n");
    succeeds(MATCH(PLAYERS("script=h8i9j10a1a2a3", "script=h8i9j10a1a2a3"), "-each", "tc=90/60+2",
                   "depth=4", "nodes=5", "thread=6", "maxmemory=3.5e8", "option.folder=a b",
                   "-rule", "caro", "-boardsize", "20x15", "-openings", "file=suite", "-drawafter",
                   "6", "-log"));
    const char *log = run_read("fivefold-match.1.log");
    CHECK_CONTAINS(log,
                   "A <- RECTSTART 20,15\nA -> OK\nA <- INFO rule 9\n"
                   "A <- INFO timeout_turn 60000\nA <- INFO timeout_match 90000\n"
                   "A <- INFO max_depth 4\nA <- INFO max_node 5\nA <- INFO max_memory 350000000\n"
                   "A <- INFO thread_num 6\nA <- INFO folder a b\n");
    CHECK_CONTAINS(log, "A <- INFO time_left 92000\nA <- BOARD\nA <- 7,7,2\nA <- 8,8,1\n"
                        "A <- 9,9,2\nA <- DONE\nA -> 0,0\n");
    CHECK_CONTAINS(log, "A <- TURN 0,1\n");
    CHECK_EQ(run_count(log, "<- END"), 2);
}

TEST(sendbyboard_never_sends_turn) {
    succeeds(MATCH(PLAYERS("", ""), "-sendbyboard", "-drawafter", "12", "-log"));
    CHECK_EQ(run_count(run_read("fivefold-match.1.log"), "TURN"), 0);
    CHECK(run_count(run_read("fivefold-match.1.log"), "BOARD") > 2);
}

TEST(swap2_gives_the_colours_that_the_engines_choose) {
    static const struct {
        const char *choices, *black;
        int stones;
    } CASES[] = {{"swap2=0", "B", 3},
                 {"swap2=1", "A", 4},
                 {"swap2=2 swap5=0", "A", 5},
                 {"swap2=2 swap5=1", "B", 6}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *choices = CASES[i].choices;
        succeeds(MATCH(PLAYERS(choices, choices), "-swap2", "-games", "2", "-out", choices));
        const GameResult *game = game_in(choices, 1);
        CHECK_TEXT(game->record.players[BLACK], CASES[i].black);
        CHECK_TEXT(game_in(choices, 2)->record.players[WHITE], CASES[i].black);
        CHECK_EQ(game->record.opening_count, CASES[i].stones);
        CHECK(!reason_is_fault(game->reason));
    }
    CHECK_CONTAINS(succeeds(MATCH(PLAYERS("swap5=2", "swap2=2"), "-swap2")).output,
                   "Faults of A: 1 illegal");
}

TEST(commands_split_at_spaces_outside_quotes) {
    static EngineCommand command;
    CHECK(
        engine_command_parse(&command, " \"my dir/engine\" a\\ b 'c \"d\\' C:\\x\\\\y \"\"", NULL));
    static const char *const WORDS[] = {"my dir/engine", "a b", "c \"d\\", "C:\\x\\y", ""};
    for (int i = 0; i < 5; i++)
        CHECK_TEXT(command.words[i], WORDS[i]);
    CHECK(!command.words[5]);
    CHECK_TEXT(command.folder, "my dir/");
    const char *path = run_write("it's a/file", "");
    CHECK(engine_command_parse(&command, path, NULL) && !command.words[1]);
    CHECK(engine_command_parse(&command, "wine x.exe", NULL) && !command.folder);
    CHECK(!engine_command_parse(&command, "a \"b", NULL) &&
          !engine_command_parse(&command, " ", NULL));
}
