#include "tests/cli/records.h"

#define SOLVE(...) records_of(RUN("fivefold", "solve", "--json", __VA_ARGS__))

static const char OPEN_THREE[] = "h8a1i8a3j8";
static const char OPEN_THREE_TO_MOVE[] = "h8a1i8a3j8a5";

TEST(solve_tells_a_win_within_a_bound_from_none) {
    const char *output = SOLVE(OPEN_THREE_TO_MOVE, "h8", BLACK_HAS_WON, "--within", "3");
    CHECK_TEXT(records_column(output, "result"), "win none none");
    CHECK_TEXT(records_column(output, "plies"), "3 null null");
    CHECK_TEXT(records_column(SOLVE(OPEN_THREE_TO_MOVE, "--within", "2"), "result"), "none");
    CHECK_TEXT(records_column(SOLVE(OPEN_THREE_TO_MOVE, OPEN_THREE, "--fours"), "result"),
               "win none");
    CHECK_CONTAINS(RUN("fivefold", "solve", "h8", "--fours", "--within", "9").output,
                   "none: white has no win by fours within 9 plies");
}

TEST(solve_finds_the_shortest_win) {
    const char *output =
        SOLVE("15/15/15/15/15/6x8/4xo1o1x5/5oox1x5/4xx3o5/4o1ox1o5/5o2o1x4/8x6/15/15/15 b renju",
              "--shortest", "--nodes", "1000000");
    CHECK_TEXT(records_column(output, "plies"), "9");
    CHECK_TEXT(records_column(output, "shortest"), "true");
}

TEST(solve_lists_wins_and_defences_among_the_allowed_moves) {
    const char *output = SOLVE(OPEN_THREE_TO_MOVE, "--all", "--within", "3");
    CHECK_TEXT(records_column(output, "moves"), "[g8,k8]");
    CHECK_TEXT(records_column(output, "unknown"), "[]");
    output = SOLVE(OPEN_THREE_TO_MOVE, "--all", "--within", "3", "--exclude", "g8");
    CHECK_TEXT(records_column(output, "moves"), "[k8]");
    output = SOLVE(OPEN_THREE, "--defences", "--fours");
    CHECK_TEXT(records_column(output, "moves"), "[g8,k8]");
    CHECK_CONTAINS(records_column(output, "threat"), "[g8,");
    output = SOLVE(OPEN_THREE, "--defences", "--only", "o1o2");
    CHECK_TEXT(records_column(output, "result"), "loss");
    CHECK_TEXT(records_column(SOLVE(OPEN_THREE, "--only", "o1"), "result"), "loss");
    CHECK_CONTAINS(RUN("fivefold", "solve", OPEN_THREE, "--defences", "--within", "3").output,
                   "not proven to lose: g8 k8\n");
}

TEST(solve_refuses_questions_that_do_not_go_together) {
    CHECK_EQ(RUN("fivefold", "solve", "h8", "--all", "--shortest").status, 2);
    CHECK_EQ(RUN("fivefold", "solve", "h8", "--all", "--proof", "a.sgf").status, 2);
    CHECK_EQ(RUN("fivefold", "solve", "h8", "--within", "0").status, 2);
    CHECK_CONTAINS(RUN("fivefold", "solve", "h8", "--only", "h8").errors, "no move is left");
    run_write("a.sgf", "(;B[hh])");
    CHECK_EQ(RUN("fivefold", "solve", "a.sgf", "--proof", "a.sgf").status, 2);
    Outcome outcome = RUN("fivefold", "solve", OPEN_THREE, "--only", "o1", "--proof", "b.sgf");
    CHECK(outcome.status == 1 && !run_exists("b.sgf"));
    CHECK_CONTAINS(outcome.errors, "covers every move");
}

TEST(verify_accepts_what_solve_writes_and_other_commands_read_it) {
    SOLVE(OPEN_THREE_TO_MOVE, "h8", "h8a1i8a3j8a5k8", "--nodes", "2000", "--proof", "a.sgf");
    const char *output = records_of(RUN("fivefold", "verify", "a.sgf", "--json"));
    CHECK_TEXT(records_column(output, "valid"), "true true");
    CHECK_TEXT(records_column(output, "result"), "win loss");
    CHECK_TEXT(records_column(output, "nodes"), "5 4");
    CHECK_TEXT(records_column(output, "plies"), "3 2");
    CHECK_CONTAINS(RUN_WITH_INPUT(run_read("a.sgf"), "fivefold", "verify", "-").output,
                   "game 2: valid: loss for white within 2 plies");
    output = records_of(RUN("fivefold", "show", "a.sgf", "--json"));
    CHECK_TEXT(records_column(output, "status"), "black_won black_won");
}

TEST(without_a_proof_no_file_is_written) {
    Outcome outcome = RUN("fivefold", "solve", "h8", "--nodes", "100", "--proof", "a.sgf");
    CHECK(outcome.status == 0 && !run_exists("a.sgf"));
    CHECK_CONTAINS(outcome.errors, "a.sgf is not written");
}

TEST(verify_fails_if_one_proof_does_and_goes_on) {
    SOLVE(OPEN_THREE_TO_MOVE, "--proof", "good.sgf");
    run_write("bad.sgf", "(;XP[1]RU[0]SZ[15]RE[B+]PL[B];B[hh])");
    run_write("game.sgf", "(;B[hh])");
    run_write("empty.sgf", "");
    Outcome outcome = RUN("fivefold", "verify", "bad.sgf", "game.sgf", "empty.sgf", "missing.sgf",
                          "good.sgf", "--json");
    CHECK_EQ(outcome.status, 1);
    CHECK_TEXT(records_column(outcome.output, "valid"), "false false false false true");
    CHECK_CONTAINS(outcome.output, "after h8: the defence a1 is not answered");
    outcome = RUN("fivefold", "verify", "bad.sgf", "--origin", "bottom");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "bad.sgf: not valid: after h8: the defence a15");
    CHECK_EQ(RUN("fivefold", "verify").status, 2);
}

TEST(the_database_answers_who_wins_but_no_other_question) {
    const char *output = SOLVE(OPEN_THREE_TO_MOVE, "--db", "a.db");
    CHECK(!strstr(output, "from_db"));
    output = SOLVE(OPEN_THREE_TO_MOVE, "--db", "a.db");
    CHECK_TEXT(records_column(output, "from_db"), "true");
    CHECK_TEXT(records_column(output, "line"), "[g8,f8,k8]");
    CHECK_TEXT(records_column(output, "plies"), "3");
    output = SOLVE(OPEN_THREE_TO_MOVE, "--db", "a.db", "--within", "1");
    CHECK_TEXT(records_column(output, "result"), "none");
    output = SOLVE(OPEN_THREE_TO_MOVE, "--db", "a.db", "--exclude", "g8");
    CHECK_CONTAINS(records_column(output, "line"), "[k8,");
}
