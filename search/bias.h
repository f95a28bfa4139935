// How a value misleads a search that picks the best of many: by the network's uncertainties, and by
// the way to the node, which the network does not see.
#ifndef SEARCH_BIAS_H
#define SEARCH_BIAS_H

#include "search/pruning.h"
#include "search/worker.h"

// How much worse the opponent's last move looks than its position did, in 64ths of the spread.
static inline int find_jump(const Node *node, const Stack *ss) {
    return in_spreads(node, node->value + ss[-1].eval.value, -96, 96);
}

// What to add to the node's value.
static inline int find_bias(const Node *node, const Stack *ss) {
    enum { MOST_TREND = 3 * VALUE_SCALE / 2 };
    int skew = uncertainty_points(node->eval.up) - uncertainty_points(node->eval.down);
    int trend = node->ply < 2 ? 0 : node->value - ss[-2].eval.value;
    int share = BIAS_THREATENED * node->threatened +
                BIAS_LATE * (log_64(ss[-1].number) - log_64(2)) / log_64(2);
    return (BIAS_SKEW * skew + BIAS_TREND * clamp_int(trend, -MOST_TREND, MOST_TREND) +
            share * find_spread(node->eval)) /
           256;
}

#endif
