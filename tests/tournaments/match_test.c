#include "tests/tournaments/matches.h"

#include "tournaments/match/ticker.h"

#include <stdlib.h>

#define THIRD_PLAYER "-engine", "name=C", mock_word("seed=2")

static const char *sketch(const char *folder, int count) {
    const char *text = "";
    for (int number = 1; number <= count; number++) {
        const GameResult *game = game_in(folder, number);
        text = run_format("%s%s%s:%s ", text, game->record.players[BLACK],
                          game->record.players[WHITE], opening_of(game));
    }
    return text;
}

TEST(every_pairing_gets_the_same_openings_with_both_colours) {
    run_write("suite", "a1b2\nc3\n");
    Outcome outcome = succeeds(MATCH(PLAYERS("skill=100", ""), THIRD_PLAYER, "-openings",
                                     "file=suite", "type=pos", "-repeat", "-games", "2", "-rounds",
                                     "2", "-concurrency", "3", "-out", "run"));
    CHECK_TEXT(sketch("run", 12), "AB:a1b2 BA:a1b2 AC:a1b2 CA:a1b2 BC:a1b2 CB:a1b2 "
                                  "BA:c3 AB:c3 CA:c3 AC:c3 CB:c3 BC:c3 ");
    CHECK_CONTAINS(outcome.output, "Games   Score     Won    Lost   Drawn  Engine\n   1");
    CHECK_CONTAINS(outcome.output, "  100.0%       8       0       0  A\n   2");
    CHECK(!strchr(outcome.output, '\r') && !strchr(outcome.output, '\x1b'));
}

TEST(a_gauntlet_plays_the_first_engine_alone_and_transform_varies_a_spent_suite) {
    run_write("suite", "-7,-6, -6,-6\n");
    succeeds(MATCH(PLAYERS("", ""), THIRD_PLAYER, "-openings", "file=suite", "-gauntlet",
                   "-transform", "-games", "2", "-out", "run"));
    CHECK_TEXT(sketch("run", 4), "AB:a2b2 BA:o2n2 AC:a2b2 CA:o2n2 ");
    CHECK_EQ(run_count(run_read("run/games.jsonl"), "\n"), 4);
}

TEST(srand_fixes_a_random_order) {
    static const char *const SEEDS[] = {"srand=1", "srand=1", "srand=2"};
    for (int i = 0; i < 3; i++)
        succeeds(MATCH(PLAYERS("", ""), "-openings", "order=random", SEEDS[i], "-games", "4",
                       "-out", run_format("%d", i)));
    CHECK_TEXT(sketch("0", 4), sketch("1", 4));
    CHECK(strcmp(sketch("0", 4), sketch("2", 4)) != 0);
    CHECK_TEXT(opening_of(game_in("0", 3)), opening_of(game_in("0", 4)));
}

TEST(the_sprt_ends_a_match_and_a_resume_leaves_it_ended) {
    for (int i = 0; i < 2; i++) {
        Outcome outcome = succeeds(MATCH(PLAYERS("", "skill=100"), "-games", "10000", "-sprt",
                                         "elo0=0", "elo1=100", "-out", "run", "-resume"));
        CHECK_CONTAINS(outcome.output, "H0 accepted");
        CHECK_EQ(run_count(outcome.output, "Finished game") > 0, i == 0);
    }
    CHECK(run_count(run_read("run/games.jsonl"), "\n") < 100);
    CHECK_CONTAINS(run_read("run/summary.json"), "\"verdict\":\"H0\",\"path\":[-");
}

TEST(names_come_from_about_or_the_program_and_never_clash) {
    Outcome outcome = succeeds(MATCH("-each", "startup=60", "-engine", mock_word("about=Five"),
                                     "-engine", mock_word("about=Five"), "-engine", mock_word("")));
    CHECK_CONTAINS(outcome.output, "Score of Five vs Five #2:");
    CHECK_CONTAINS(outcome.output, "Score of Five vs player");
}

TEST(names_stay_text_in_every_output) {
    static const char NAME[] = "</script>\"]\\ %s é";
    Outcome outcome = succeeds(MATCH(PLAYERS("", ""), run_format("name=%s\n\x1b", NAME), "-games",
                                     "2", "-out", "run", "-sgf", "sgf", "-pgn", "pgn"));
    CHECK(!strchr(outcome.output, '\x1b'));
    CHECK_CONTAINS(outcome.output, NAME);
    CHECK_CONTAINS(run_format("%s%s", game_in("run", 1)->record.players[BLACK],
                              game_in("run", 1)->record.players[WHITE]),
                   NAME);
    CHECK_EQ(run_count(run_read("run/report.html"), "</script>"), 3);
    CHECK_CONTAINS(run_read("sgf"), "PB[</script>\"\\]\\\\ %s é");
    CHECK_CONTAINS(run_read("pgn"), "[Black \"</script>\\\"]\\\\ %s é");
}

TEST(records_agree_on_the_game) {
    static const char SCRIPT[] = "script=a1a2b1b2c1c2d1d2e1";
    succeeds(MATCH(PLAYERS(SCRIPT, SCRIPT), "-openings", "none", "-out", "run", "-pgn", "pgn",
                   "-sgf", "sgf"));
    CHECK_CONTAINS(run_read("run/games.jsonl"),
                   "\"game\":1,\"pair\":1,\"black\":\"A\",\"white\":\"B\",\"opening\":\"\","
                   "\"moves\":\"a1a2b1b2c1c2d1d2e1\",\"result\":\"black\",\"reason\":\"five\"");
    CHECK_CONTAINS(run_read("pgn"), "[White \"B\"]\n[Black \"A\"]\n[Result \"0-1\"]");
    CHECK_CONTAINS(run_read("sgf"), "PB[A]PW[B]RE[B+1]TE[five]");
    CHECK_CONTAINS(run_read("run/psq/000001.psq"), "Piskvorky 15x15, 11:11, 0\n1,1,");
    CHECK_CONTAINS(run_read("run/report.html"), "[1,0,1,\"black\",\"five\",0,\"a1a2b1");
}

TEST(loseonly_exports_the_first_engines_losses) {
    succeeds(MATCH(PLAYERS("", "skill=100"), "-engine", "name=C", mock_word("start=crash"),
                   "-gauntlet", "-loseonly", "-games", "2", "-pgn", "pgn"));
    CHECK_EQ(run_count(run_read("pgn"), "\"B\""), 2);
    CHECK_EQ(run_count(run_read("pgn"), "\"C\""), 0);
}

TEST(bad_input_stops_the_run_before_any_game) {
    run_write("suite", "h8i9\n\nh8h8\n");
    check_refused(MATCH(PLAYERS("", ""), "-openings", "file=suite", "-out", "run"), 1,
                  "suite: line 3: move 2");
    check_refused(MATCH(PLAYERS("", ""), "-openings", "file=none", "-out", "run"), 1, "open none");
    check_refused(MATCH(PLAYERS("", ""), "-engine", "cmd=./absent", "-out", "run"), 1, "./absent");
    check_refused(MATCH(PLAYERS("", ""), "-pgn", "absent/pgn"), 1, "absent/pgn");
    CHECK(!run_exists("run"));
}

TEST(wrong_usage_names_the_option) {
    static const char *const CASES[][3] = {
        {"-games", "0", "-games takes"},
        {"-games", "-repeat", "-games needs a value"},
        {"-rule", "7", "rule"},
        {"-boardsize", "27", "27"},
        {"-shard", "3/2", "-shard takes"},
        {"-each", "tc=1/x", "tc=1/x"},
        {"-each", "colour=red", "colour=red"},
        {"-sprt", "elo1=-5", "elo0 below elo1"},
        {"-sprt", "model=bayesian", "model=logistic or"},
        {"-resign", "3", "-resign takes a COUNT"},
        {"-each", "maxmemory=3.5", "whole number"},
        {"-resume", "-log", "needs -out"},
        {"-repeat", "twice", "twice"},
        {"-nonsense", "1", "-nonsense"},
        {"-each", "option.a=1\nEND", "one line"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        check_refused(MATCH(PLAYERS("", ""), CASES[i][0], CASES[i][1]), 2, CASES[i][2]);
    check_refused(MATCH("-engine", "cmd=x"), 2, "two -engine");
    CHECK_CONTAINS(succeeds(MATCH("--help")).output, "Examples:");
    CHECK_CONTAINS(succeeds(MATCH("report", "--help")).output, "report DIR...");
    CHECK_CONTAINS(succeeds(MATCH("--version")).output, "fivefold-match ");
}

TEST(the_live_line_has_games_score_elo_llr_and_time_left) {
    static Standings standings;
    standings.games = 8;
    standings.planned_games = 108;
    standings.entrant_count = 2;
    standings.has_sprt = true;
    standings.test.llr = 0.5;
    standings.entrants[0].score = (Tally){{2, 0, 6}};
    standings.encounters[0][1].pairs = (Pairs){{0, 0, 2, 0, 2}};
    Text text = {0};
    ticker_write_line(&text, &standings, 4, 150);
    test_defer(free, text.data);
    CHECK_CONTAINS(text.data, "Games 8/108  +6 -2 =0  Elo +190.8 +/- ");
    CHECK_CONTAINS(text.data, "  LLR 0.50  1:02:30 left");
}
