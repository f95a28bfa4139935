#include "search/timeman.h"

#include "search/score.h"

// Kept back from every limit, for the pipe, the scheduler and a manager's coarse clock.
enum { MARGIN_US = 8000, MARGIN_SHARE = 25, MAX_MARGIN_US = 250000 };

// A move gets one part in MOVES_AHEAD of the match clock, and in trouble up to STRETCH parts.
// RESERVE_US stays on the clock for each move that the board still has room for.
enum { MOVES_AHEAD = 18, STRETCH = 4, RESERVE_US = 4000 };

// Longer limits, over a month, count as this, which keeps the arithmetic from overflowing.
static const int64_t LONGEST_MS = (int64_t)1 << 32;

static int64_t to_us(int64_t ms) {
    return min_int64(ms, LONGEST_MS) * 1000;
}

static int64_t less_margin(int64_t limit_ms) {
    int64_t us = to_us(limit_ms);
    int64_t margin = min_int64(MARGIN_US + us / MARGIN_SHARE, MAX_MARGIN_US);
    return limit_ms <= 1 ? 0 : us - min_int64(margin, us / 2);
}

TimeBudget timeman_plan(const BrainLimits *limits, int empty_count) {
    TimeBudget budget = {NO_TIME_LIMIT, NO_TIME_LIMIT};
    if (limits->left_ms > 0) {
        int moves = empty_count / 2 + 1;
        int64_t left = less_margin(limits->left_ms);
        int64_t reserve =
            min_int64(moves * (RESERVE_US + to_us(max_int64(limits->lag_ms, 0))), left);
        // Even at full stretch, a move spends only half of its own share of the reserve.
        budget.optimum_us = (left - reserve) / min_int(moves + 1, MOVES_AHEAD) +
                            min_int64(reserve / moves, RESERVE_US) / (2 * STRETCH);
        if (limits->increment_ms > 0)
            budget.optimum_us += to_us(limits->increment_ms) * 3 / 4;
        budget.maximum_us = min_int64(budget.optimum_us * STRETCH, left * 2 / 3);
    }
    if (limits->turn_ms > 0)
        budget.maximum_us = min_int64(budget.maximum_us, less_margin(limits->turn_ms));
    // Time saved under the turn clock alone is lost, so no move gives any up.
    if (budget.maximum_us != NO_TIME_LIMIT)
        budget.optimum_us = min_int64(budget.optimum_us, budget.maximum_us * STRETCH);
    return budget;
}

bool timeman_is_spent(TimeBudget budget, Trend trend, int64_t elapsed_us) {
    if (budget.maximum_us == NO_TIME_LIMIT)
        return false;
    int64_t unsteady = 135 - 8 * min_int(trend.steady_depths, 7);
    int64_t falling = clamp_int(100 + trend.score_drop, 85, 170);
    int64_t contested = clamp_int(170 - trend.best_share * 11 / 10, 60, 120);
    return elapsed_us >= budget.optimum_us * unsteady / 100 * falling / 100 * contested / 100;
}
