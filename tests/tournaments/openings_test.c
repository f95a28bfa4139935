#include "tests/tournaments/matches.h"

#include "engine/os/clock.h"
#include "tournaments/openings/suite.h"

#include <stdlib.h>

static void destroy_suite(void *suite) {
    suite_free(suite);
    free(suite);
}

static Suite *empty_suite(Rule rule, int side) {
    Suite *suite = calloc(1, sizeof *suite);
    CHECK(suite);
    test_defer(destroy_suite, suite);
    position_init(&suite->board, rule, side, side);
    return suite;
}

static const char *opening_at(const Suite *suite, size_t index) {
    Game game;
    char moves[MOVES_TEXT_SIZE];
    game_init_from(&game, &suite->board);
    suite_play(suite, index, 0, &game);
    return run_format("%s", notation_write_moves(moves, game.moves, game.move_count,
                                                 suite->board.height, ORIGIN_TOP));
}

TEST(suites_read_as_people_save_them) {
    static const char *const FILES[] = {
        "0,0, 1,-1\n-10,9\n", "\xef\xbb\xbf 0, 0, +1, -1\r\n\r\n# two\r\n-10,9,,",
        "0;0;1;-1\r;;;\r-10\t9", "k11l10\na20", "K11 L10\r\n A20 \r\n"};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Suite *suite = empty_suite(RULE_FREESTYLE, 20);
        Error error;
        CHECK_THAT(suite_load(suite, run_write("suite", FILES[i]), NOTATION_EITHER, &error), "%s",
                   error.text);
        CHECK_EQ(suite->count, 2);
        CHECK_TEXT(opening_at(suite, 0), "k11l10");
        CHECK_TEXT(opening_at(suite, 1), "a20");
    }
}

TEST(a_bad_suite_names_its_line) {
    static const char *const CASES[][2] = {
        {"0,0\n0,0, 1", "line 2: move 2: expected an offset"},
        {"0,0, 8,0", "line 1: move 2 (8,0): the point is off"},
        {"65536,0", "the point is off"},
        {"0,0, 1.5,2", "expected an offset"},
        {"\n\nh8p1", "line 3: move 2"},
        {"a1a2b1b2c1c2d1d2e1", "line 1: the game is over"},
        {"h8 pass i9", "line 1: move 2: the protocol has no pass"},
        {"\n \n", "no openings"},
    };
    Error error;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        CHECK(!suite_parse(empty_suite(RULE_FREESTYLE, 15), run_format("%s", CASES[i][0]),
                           NOTATION_EITHER, &error));
        CHECK_CONTAINS(error.text, CASES[i][1]);
    }
    CHECK(!suite_parse(empty_suite(RULE_RENJU, 15), run_format("h8"), NOTATION_OFFSET, &error));
    CHECK(!suite_parse(empty_suite(RULE_RENJU, 15), run_format("0,0"), NOTATION_POS, &error));
}

static void check_built_in(Rule rule, int side) {
    Suite *suite = empty_suite(rule, side);
    bool is_borrowed;
    CHECK(suite_load_built_in(suite, &is_borrowed, NULL) && !is_borrowed);
    CHECK(suite->count >= 500);
    for (size_t i = 1; i < suite->count; i++)
        CHECK(strcmp(opening_at(suite, i), opening_at(suite, i - 1)) != 0);
}

TEST(each_league_has_500_built_in_openings_and_other_boards_borrow) {
    for (int rule = 0; rule < RULE_COUNT; rule++)
        check_built_in((Rule)rule, 15);
    check_built_in(RULE_FREESTYLE, 20);
    for (int side = MIN_SIDE; side <= MAX_SIDE; side += 7) {
        Suite *suite = empty_suite(RULE_RENJU, side);
        bool is_borrowed;
        CHECK(suite_load_built_in(suite, &is_borrowed, NULL) && is_borrowed && suite->count > 0);
    }
}

TEST(the_generator_makes_the_same_playable_suite_at_any_concurrency) {
    Outcome outcome = succeeds(MATCH("openings", "-count", "5", "-nodes", "100", "-rule", "renju"));
    succeeds(MATCH("openings", "-count", "5", "-nodes", "100", "-rule", "renju", "-concurrency",
                   "2", "-out", "suite"));
    CHECK_TEXT(run_read("suite"), outcome.output);
    Suite *suite = empty_suite(RULE_RENJU, 15);
    CHECK(suite_load(suite, run_path("suite"), NOTATION_POS, NULL));
    CHECK_EQ(suite->count, 5);
    check_refused(MATCH("openings", "-out", "absent/suite"), 1, "absent/suite");
}

#ifndef _WIN32
// Nothing shows when the first opening is made, so each try waits twice as long.
TEST(ctrl_c_keeps_the_openings_made_so_far_beside_an_older_file) {
    run_write("suite", "h8\n");
    for (int wait_ms = 100; !run_exists("suite.part1"); wait_ms *= 2) {
        CHECK(wait_ms < 60000);
        Dialogue *generator = DIALOGUE("fivefold-match", "openings", "-count", "1e6", "-nodes",
                                       "100", "-out", "suite");
        os_sleep_ms(wait_ms);
        process_interrupt(dialogue_process(generator));
        Outcome outcome = dialogue_wait(generator);
        CHECK(outcome.status != 0);
        CHECK_EQ(strstr(outcome.errors, "so far are in suite.part1") != NULL,
                 run_exists("suite.part1"));
    }
    CHECK_TEXT(run_read("suite"), "h8\n");
    const char *part = run_read("suite.part1");
    const char *count = run_format("%d", run_count(part, "\n"));
    CHECK_TEXT(succeeds(MATCH("openings", "-count", count, "-nodes", "100")).output, part);
}
#endif
