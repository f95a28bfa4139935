#include "engine/base/scan.h"
#include "engine/protocol/clock.h"
#include "search/timeman.h"
#include "tests/support/run.h"

// `pairs` reads "key value key value".
static InfoSettings settings_of(const char *pairs) {
    InfoSettings settings;
    settings_init(&settings);
    char *cursor = run_format("%s", pairs);
    for (const char *key; (key = scan_word(&cursor)) != NULL;)
        CHECK(settings_set(&settings, key, scan_word(&cursor), NULL));
    return settings;
}

TEST(a_managers_limits_become_the_brains) {
    static const struct {
        const char *pairs;
        int64_t turn_ms, left_ms;
        bool is_endless;
    } CASES[] = {
        {"", DEFAULT_TURN_MS, 0, false},
        {"timeout_match 0 time_left 2147483647 max_node -1 max_depth 0", DEFAULT_TURN_MS, 0, false},
        {"timeout_turn 0", 1, 0, false},
        {"timeout_turn -5", 1, 0, false},
        {"timeout_turn 1500.0", 1500, 0, false},
        {"timeout_turn 5000 time_left 0", 5000, 1, false},
        {"timeout_turn 5000 time_left -99999999999999999999", 5000, 1, false},
        {"timeout_match 9000", 0, 9000, false},
        {"time_left 700 timeout_match 9000", 0, 700, false},
        {"max_node 1000", 0, 0, false},
        {"max_depth 5", 0, 0, false},
        {"max_depth 225", 0, 0, true},
        {"timeout_turn 2147483647 time_left 99999999999999999999", 0, 0, true},
        {"timeout_turn 2000000 timeout_match 100000000", 2000000, 100000000, true},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        InfoSettings settings = settings_of(CASES[i].pairs);
        BrainLimits limits = clock_limits(&(MatchClock){0}, &settings, 1);
        CHECK_THAT(limits.turn_ms == CASES[i].turn_ms && limits.left_ms == CASES[i].left_ms &&
                       clock_is_endless(&limits) == CASES[i].is_endless,
                   "\"%s\" gives %d and %d", CASES[i].pairs, (int)limits.turn_ms,
                   (int)limits.left_ms);
    }
}

TEST(the_match_clock_runs_by_itself_without_time_left) {
    InfoSettings settings = settings_of("timeout_match 1000 time_increment 50");
    MatchClock clock = {0};
    BrainLimits limits = clock_limits(&clock, &settings, 1000000);
    clock_charge(&clock, &limits, 1400000);
    limits = clock_limits(&clock, &settings, 1100000);
    CHECK_EQ(limits.left_ms, 650);
    CHECK_EQ(limits.start_us, 1400000); // it waited behind the first request
    clock_charge(&clock, &limits, 9000000);
    CHECK_EQ(clock_limits(&clock, &settings, 0).left_ms, 1);
    clock_new_game(&clock, &settings);
    CHECK_EQ(clock_limits(&clock, &settings, 0).left_ms, 1000);
}

TEST(a_new_game_keeps_only_a_time_left_that_is_still_unused) {
    InfoSettings settings = settings_of("timeout_match 1000 time_left 30");
    MatchClock clock = {0};
    clock_tell(&clock, 30);
    clock_new_game(&clock, &settings);
    BrainLimits limits = clock_limits(&clock, &settings, 1);
    CHECK_EQ(limits.left_ms, 30);
    clock_charge(&clock, &limits, 1);
    clock_new_game(&clock, &settings);
    CHECK_EQ(clock_limits(&clock, &settings, 1).left_ms, 1000);
}

// Plays moves of 100 ms, for which the manager charges so much more, and returns the lag learnt.
static int64_t lag_after(MatchClock *clock, int moves, int64_t extra_ms) {
    InfoSettings settings = settings_of("");
    clock_new_game(clock, &settings);
    for (int i = 0;; i++) {
        settings.time_left = 100000 - i * (100 + extra_ms);
        clock_tell(clock, settings.time_left);
        BrainLimits limits = clock_limits(clock, &settings, clock->answer_us + 1);
        if (i == moves)
            return limits.lag_ms;
        clock_charge(clock, &limits, limits.start_us + 100000);
    }
}

TEST(the_lag_is_learnt_from_time_left) {
    CHECK_EQ(lag_after(&(MatchClock){0}, 20, 0), 0);
    CHECK_EQ(lag_after(&(MatchClock){0}, 12, 16), 16);
    CHECK(lag_after(&(MatchClock){0}, 20, 300) > 280);
    CHECK_EQ(lag_after(&(MatchClock){0}, 20, -10), 0);
}

TEST(the_lag_outlasts_a_stall_an_increment_and_a_new_game) {
    MatchClock clock = {0};
    CHECK_EQ(lag_after(&clock, 30, 16), 16);
    CHECK_EQ(lag_after(&clock, 5, -1000), 16);
    CHECK(lag_after(&clock, 1, 5000) <= 28);
}

// Every move takes all that the search may give it, and the manager charges 16 ms more.
TEST(a_full_20x20_game_on_120_s_survives_a_windows_timer) {
    InfoSettings settings = settings_of("timeout_turn 5000 timeout_match 120000 time_left 120000");
    MatchClock clock = {0};
    for (int empty_count = 20 * 20; empty_count > 0; empty_count -= 2) {
        clock_tell(&clock, settings.time_left);
        BrainLimits limits = clock_limits(&clock, &settings, clock.answer_us + 1);
        int64_t spent_us = timeman_plan(&limits, empty_count).maximum_us;
        clock_charge(&clock, &limits, limits.start_us + spent_us);
        settings.time_left -= (spent_us + 999) / 1000 + 16;
        CHECK_THAT(settings.time_left > 0, "the flag falls with %d points left", empty_count);
    }
}

TEST(settings_reach_the_brain_in_its_units) {
    InfoSettings settings =
        settings_of("HASH_SIZE 2048 max_memory 30000000 thread_num 999 level Novice");
    BrainOptions options = settings_brain_options(&settings);
    CHECK_EQ(options.hash_bytes, 2 << 20);
    CHECK_EQ(options.memory_bytes, 30000000);
    CHECK_EQ(options.threads, BRAIN_MAX_THREADS);
    CHECK_EQ(options.level, LEVEL_NOVICE);
}
