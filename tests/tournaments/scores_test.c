#include "tests/tournaments/matches.h"

#include "tournaments/referee/remarks.h"

TEST(scores_and_depths_are_read_from_each_engines_message) {
    static const struct {
        const char *line;
        int score, depth;
    } CASES[] = {
        {"MESSAGE depth 15 score -464 nodes 35810 nps 190154 time 188 pv i7i10", -464, 15},
        {"MESSAGE depth 6 score +M7 nodes 956 nps 439945 time 2 pv h7h6", 29993, 6},
        {"MESSAGE line 2 score 5 pv h7", NOT_GIVEN, NOT_GIVEN},
        {"MESSAGE Speed 601K | Depth 12-17 | Eval 194 | Node 54K | Time 90ms", 194, 12},
        {"MESSAGE Depth 26-2 | Eval -M5 | Time 0ms | M4", -29995, 26},
        {"MESSAGE Depth 2-2 | Eval +M* | Time 0ms | M4", 29000, 2},
        {"MESSAGE depth 5-2 ev -M2 n 31 n/ms 10 tm 3 pv Xk7", -29998, 5},
        {"MESSAGE depth 9-13 multipv 2 ev 111 n 19k", NOT_GIVEN, NOT_GIVEN},
        {"MESSAGE :-[ 111 -> -27", NOT_GIVEN, NOT_GIVEN},
        {"MESSAGE DETAIL DEPTH:12-26 VAL:-141 TIME:1250MS NODE:3M [H,8]", -141, 12},
        {"MESSAGE Speed: 2400 | Evaluation: 10000", 10000, NOT_GIVEN},
        {"MESSAGE seldepth 3 eval 0.53 level 3", NOT_GIVEN, NOT_GIVEN},
        {"DEBUG depth=99999999999999999999 score=-99999999999999999999", -30000, INT16_MAX},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        MoveReport report = {NOT_GIVEN, NOT_GIVEN};
        remark_read_report(CASES[i].line, &report);
        CHECK_THAT(report.score == CASES[i].score && report.depth == CASES[i].depth, "%s: %d, %d",
                   CASES[i].line, report.score, report.depth);
    }
}

TEST(scores_and_depths_reach_the_records_and_survive_a_merge) {
    run_write("suite", "h8\n");
    succeeds(MATCH(PLAYERS("'say=MESSAGE depth 7 score -12' from=2", ""), "-openings", "file=suite",
                   "-drawafter", "5", "-out", "run"));
    succeeds(MATCH("report", "run", "-out", "all"));
    CHECK_CONTAINS(run_read("all/games.jsonl"),
                   "\"scores\":[null,null,null,-12,null],\"depths\":[null,null,null,7,null]");
    CHECK_EQ(run_count(run_read("all/summary.json"), "\"mean_depth\":7.00"), 1);
    CHECK_EQ(run_count(run_read("all/summary.json"), "\"mean_depth\":null"), 1);
}

static const GameResult *adjudged(const char *black, const char *white, const char *option,
                                  const char *score) {
    static int serial;
    const char *folder = run_format("run%d", ++serial);
    succeeds(MATCH(PLAYERS(black, white), "-openings", "none", "-drawafter", "14", option, "3",
                   score, "-out", folder));
    return game_in(folder, 1);
}

TEST(an_engine_resigns_by_its_own_scores_in_a_row) {
    const GameResult *game = adjudged("", "'say=MESSAGE score -500' from=2", "-resign", "500");
    CHECK_TEXT(reason_name(game->reason), "adjudication");
    CHECK_TEXT(result_winner_name(game), "black");
    CHECK_EQ(game->record.game.move_count, 8);
    CHECK_EQ(
        adjudged("'say=MESSAGE score +M3'", "'say=MESSAGE score -499'", "-resign", "500")->reason,
        REASON_DRAW);
}

TEST(a_draw_needs_the_scores_of_both) {
    const GameResult *game =
        adjudged("'say=MESSAGE ev 10'", "'say=MESSAGE ev -10' from=2", "-draw", "10");
    CHECK(game->reason == REASON_ADJUDICATION && game->record.result == STATUS_DRAW);
    CHECK_EQ(game->record.game.move_count, 8);
    CHECK_EQ(adjudged("'say=MESSAGE ev 0'", "'say=MESSAGE ev 11'", "-draw", "10")->reason,
             REASON_DRAW);
    Outcome outcome = succeeds(MATCH(PLAYERS("'say=MESSAGE ev 0'", ""), "-draw", "1", "10"));
    CHECK(!strstr(outcome.output, "adjudication"));
    CHECK_CONTAINS(outcome.output, "Warning: B gave no scores");
}

TEST(a_five_outranks_a_resignation) {
    static const char SCRIPT[] = "script=a1a2b1b2c1c2d1d2e1 'say=MESSAGE score -900' from=3";
    CHECK_EQ(adjudged(SCRIPT, SCRIPT, "-resign", "500")->reason, REASON_FIVE);
}
