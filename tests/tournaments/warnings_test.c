#include "tests/tournaments/matches.h"

#include "tournaments/referee/remarks.h"

TEST(complaints_are_told_from_chatter) {
    static const EngineSpec SPEC = {.options = {"style=wild"}, .option_count = 1};
    static const char *const COMPLAINTS[] = {"MESSAGE INFO ignored: cannot open run/bad.net",
                                             "MESSAGE Unknown Info Parameter: BOGUS",
                                             "ERROR Unknown command: 3",
                                             "MESSAGE fivefold.ini: line 2: expected KEY = VALUE",
                                             "style is not supported",
                                             "DEBUG no such thing as wild"};
    static const char *const CHATTER[] = {"MESSAGE Load config from config.toml",
                                          "MESSAGE style set to wild",
                                          "MESSAGE depth 3 failed low",
                                          "MESSAGE INFO MAX_THREAD_NUM 4",
                                          "7,7",
                                          ""};
    for (int i = 0; i < 6; i++) {
        CHECK_THAT(remark_complaint(COMPLAINTS[i], &SPEC), "%s", COMPLAINTS[i]);
        CHECK_THAT(!remark_complaint(CHATTER[i], &SPEC), "%s", CHATTER[i]);
    }
}

TEST(a_rejected_option_is_said_once_and_stays_in_every_report) {
    static const char WARNING[] = "A complained of a setting: INFO ignored: level needs";
    const char *engine = run_format("cmd=%s", run_program_path("pbrain-fivefold"));
    run_write("run.net", "");
    Outcome outcome =
        succeeds(MATCH("-each", "startup=60", "nodes=10", "-engine", "name=A", engine,
                       "option.level=novise", "option.weights=run.net", "-engine", mock_word(""),
                       "-games", "2", "-drawafter", "12", "-out", "run"));
    CHECK_EQ(run_count(outcome.errors, WARNING), 1);
    CHECK_CONTAINS(outcome.errors, "try an absolute path in option.weights=run.net");
    CHECK_CONTAINS(outcome.output, WARNING);
    CHECK_CONTAINS(succeeds(MATCH("report", "run", "-out", "all")).output, WARNING);
    CHECK_CONTAINS(run_read("all/summary.json"), WARNING);
    CHECK_CONTAINS(run_read("all/report.html"), WARNING);
}

// B never moves, so the game does not end.
TEST(a_complaint_is_said_before_the_game_ends) {
    const char *hanging = run_format("fault=hang at=1 'beat=%s'", run_path("beat"));
    Dialogue *match = DIALOGUE("fivefold-match", PLAYERS("reject=x", hanging), "-each",
                               "option.x=1", "-openings", "none");
    await_file("beat");
    process_kill(dialogue_process(match));
    CHECK_CONTAINS(dialogue_wait(match).errors, "warning: A complained of a setting: invalid x 1");
}

TEST(repeated_games_count_toward_no_interval_or_verdict) {
    Outcome outcome = succeeds(MATCH(PLAYERS("skill=100", ""), "-swap2", "-games", "120",
                                     "-concurrency", "3", "-sprt", "elo1=100", "-out", "run"));
    CHECK_CONTAINS(outcome.errors, "warning: games are repeating");
    CHECK_CONTAINS(outcome.output, "Warning: 118 of 120 games repeat");
    const char *summary = run_read("run/summary.json");
    CHECK_CONTAINS(summary, "\"duplicate_games\":118");
    CHECK_CONTAINS(summary, "\"pairs\":[0,0,0,0,1]");
    CHECK_CONTAINS(summary, "\"verdict\":\"undecided\"");
}

TEST(merging_two_like_runs_adds_no_evidence) {
    for (int i = 0; i < 2; i++)
        succeeds(MATCH(PLAYERS("skill=60", "skill=50"), "-games", "20", "-sprt", "elo1=9",
                       "model=normalized", "-out", i ? "b" : "a"));
    const char *figures = strstr(succeeds(MATCH("report", "a")).output, "Elo:");
    CHECK_CONTAINS(figures, "\nnElo: ");
    Outcome outcome = succeeds(MATCH("report", "a", "b"));
    CHECK_CONTAINS(outcome.output, figures);
    CHECK_CONTAINS(outcome.output, "20 of 40 games repeat");
}

static const char *line_of(int game, const char *opening, const char *moves, const char *winner) {
    return run_format(
        "{\"game\":%d,\"black\":\"%s\",\"white\":\"%s\",\"opening\":\"%s\",\"moves\":\"%s\","
        "\"result\":\"%s\",\"reason\":\"adjudication\"}\n",
        game, game % 2 ? "A" : "B", game % 2 ? "B" : "A", opening, moves, winner);
}

TEST(like_pairs_count_once_in_any_order_and_any_orientation) {
    run_write("run/games.jsonl",
              run_format("%s%s%s%s", line_of(1, "a1", "a1b1", "black"),
                         line_of(3, "o1", "o1n1", "black"), line_of(4, "o1", "o1m1", "white"),
                         line_of(2, "a1", "a1c1", "white")));
    CHECK_CONTAINS(succeeds(MATCH("report", "run", "-out", "run")).output, "pairs [0, 0, 0, 0, 1]");
    CHECK_CONTAINS(run_read("run/summary.json"),
                   "{\"opening\":\"a1\",\"games\":4,\"black_wins\":2,\"white_wins\":2,\"draws\":0,"
                   "\"lopsided\":false}]");
}

TEST(an_opening_that_one_colour_always_wins_is_marked) {
    const char *games = "";
    for (int game = 1; game <= 12; game++)
        games = run_format("%s%s", games,
                           game <= 6 ? line_of(game, "a1", run_format("a1c%d", game), "white")
                                     : line_of(game, "h8", "h8h9", "black"));
    run_write("run/games.jsonl", games);
    succeeds(MATCH("report", "run", "-out", "run"));
    const char *summary = run_read("run/summary.json");
    CHECK_CONTAINS(summary, "\"black_wins\":0,\"white_wins\":6,\"draws\":0,\"lopsided\":true");
    CHECK_CONTAINS(summary, "\"black_wins\":6,\"white_wins\":0,\"draws\":0,\"lopsided\":false");
    CHECK_CONTAINS(summary, "\"colours\":{\"games\":12,\"black_wins\":6,\"white_wins\":6");
}

TEST(engines_without_a_pair_have_no_rank_and_are_listed_by_score) {
    succeeds(MATCH(PLAYERS("", "skill=100"), "-out", "run"));
    CHECK_CONTAINS(run_read("run/summary.json"),
                   "\"engines\":[\n    {\"name\":\"B\",\"games\":1,\"wins\":1");
    CHECK_EQ(run_count(run_read("run/summary.json"), "\"rank\":null"), 2);
}
