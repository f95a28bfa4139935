#include "search/timeman.h"
#include "tests/support/test.h"

static const Trend CALM = {.steady_depths = 20, .score_drop = -10, .best_share = 95};
static const Trend TROUBLED = {.steady_depths = 0, .score_drop = 200, .best_share = 30};

static void check_within(int64_t maximum_us, int64_t limit_ms) {
    CHECK_THAT(limit_ms == 0 || maximum_us / 1000 < limit_ms, "%lld us under a limit of %lld ms",
               (long long)maximum_us, (long long)limit_ms);
    CHECK(limit_ms != 1 || maximum_us == 0);
}

TEST(no_budget_reaches_a_limit) {
    static const int64_t TIMES[] = {0, 1, 2, 9, 30, 200, 5000, 180000, INT32_MAX, INT64_MAX};
    static const int EMPTY_COUNTS[] = {0, 1, 30, MAX_POINTS};
    enum { COUNT = sizeof TIMES / sizeof *TIMES };
    for (int i = 1; i < COUNT * COUNT * COUNT * 4; i++) {
        BrainLimits limits = {.turn_ms = TIMES[i % COUNT],
                              .left_ms = TIMES[i / COUNT % COUNT],
                              .increment_ms = TIMES[i / COUNT / COUNT % COUNT]};
        TimeBudget budget = timeman_plan(&limits, EMPTY_COUNTS[i / COUNT / COUNT / COUNT]);
        CHECK(budget.maximum_us >= 0 && budget.optimum_us >= 0);
        check_within(budget.maximum_us, limits.turn_ms);
        check_within(budget.maximum_us, limits.left_ms);
        CHECK(budget.maximum_us == 0 || budget.optimum_us < 100 ||
              !timeman_is_spent(budget, TROUBLED, 0));
    }
}

TEST(without_a_clock_time_never_runs_out) {
    TimeBudget budget = timeman_plan(&(BrainLimits){.nodes = 1000, .increment_ms = 100}, 200);
    CHECK(budget.maximum_us == NO_TIME_LIMIT && !timeman_is_spent(budget, CALM, INT64_MAX / 2));
}

TEST(most_of_the_turn_is_there_to_be_used) {
    for (int64_t turn_ms = 200; turn_ms < 100000; turn_ms *= 2)
        CHECK(timeman_plan(&(BrainLimits){.turn_ms = turn_ms}, 200).maximum_us > turn_ms * 800);
}

TEST(a_turn_clock_alone_is_used_to_its_end) {
    TimeBudget budget = timeman_plan(&(BrainLimits){.turn_ms = 200}, 200);
    CHECK(!timeman_is_spent(budget, CALM, budget.maximum_us));
}

// Every move takes all that it may, and a little more on its way to the manager.
TEST(a_game_that_fills_the_board_fits_the_clock) {
    enum { LAG_US = 1000 };
    static const BrainLimits CLOCKS[] = {
        {.left_ms = 2000},
        {.left_ms = 10000, .turn_ms = 1000},
        {.left_ms = 180000, .turn_ms = 30000},
        {.left_ms = 120000, .turn_ms = 5000, .lag_ms = 16},
        {.left_ms = 1000, .increment_ms = 10},
        {.left_ms = 100, .increment_ms = 5000},
    };
    for (size_t i = 0; i < sizeof CLOCKS / sizeof *CLOCKS; i++) {
        BrainLimits limits = CLOCKS[i];
        int64_t left_us = limits.left_ms * 1000;
        for (int empty_count = 20 * 20; empty_count > 0; empty_count -= 2) {
            limits.left_ms = left_us / 1000;
            left_us -=
                timeman_plan(&limits, empty_count).maximum_us + LAG_US + limits.lag_ms * 1000;
            CHECK_THAT(left_us >= 1000, "clock %d falls with %d points left", (int)i, empty_count);
            left_us += limits.increment_ms * 1000;
        }
    }
}

TEST(the_first_thirty_moves_get_most_of_the_clock) {
    BrainLimits limits = {.left_ms = 180000, .turn_ms = 30000};
    for (int move = 0; move < 30; move++)
        limits.left_ms -= timeman_plan(&limits, 220 - 2 * move).optimum_us / 1000;
    CHECK(limits.left_ms < 90000 && limits.left_ms > 9000);
}

TEST(trouble_gets_more_time_than_calm) {
    TimeBudget budget = timeman_plan(&(BrainLimits){.left_ms = 60000}, 200);
    CHECK(timeman_is_spent(budget, CALM, budget.optimum_us));
    CHECK(!timeman_is_spent(budget, TROUBLED, budget.optimum_us));
}
