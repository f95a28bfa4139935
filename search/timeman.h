// How long a move may take.
#ifndef SEARCH_TIMEMAN_H
#define SEARCH_TIMEMAN_H

#include "engine/brain.h"

#define NO_TIME_LIMIT INT64_MAX

// Both count from the moment that the clocks began to run.
typedef struct {
    int64_t optimum_us; // what a move of ordinary difficulty gets
    int64_t maximum_us; // the search is cut off here
} TimeBudget;

// How the search has gone, after a finished depth.
typedef struct {
    int steady_depths; // how many depths in a row have chosen the same move
    int score_drop;    // since two depths ago; negative when it rose
    int best_share;    // of the last depth's nodes, in percent, spent on the best move
} Trend;

TimeBudget timeman_plan(const BrainLimits *limits, int empty_count);

// Whether to play now instead of starting another depth.
bool timeman_is_spent(TimeBudget budget, Trend trend, int64_t elapsed_us);

#endif
