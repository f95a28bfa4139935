// What makes the search selective: which nodes and moves it skips, and how deep it takes the rest.
#ifndef SEARCH_PRUNING_H
#define SEARCH_PRUNING_H

#include "search/params.h"
#include "search/tt.h"

#include <stdlib.h>

typedef struct {
    int ply, depth, alpha, beta;
    bool pv;         // the window is open
    bool cut;        // a fail high is expected
    bool forced;     // the opponent has a four
    bool threatened; // the opponent has an open three
    bool improving;  // the evaluation is better than two plies ago
    Eval eval;       // the network's own, unless it is forced
    int value;       // that, corrected
    int surplus;     // how far the best guess of the score lies above beta; 0 in a PV node
    TtEntry entry;
    Cell best_move; // the last that raised alpha
} Node;

// Makes `share` 256ths of a margin proportional to the uncertainty.
static inline int widen(int margin, int uncertainty, int share) {
    int usual = uncertainty_points(USUAL_UNCERTAINTY);
    return margin * ((256 - share) * usual + share * uncertainty_points(uncertainty)) /
           (256 * usual);
}

// Razoring: whether only a win by fours could raise `guess` to alpha.
static inline bool razoring_applies(const Node *node, int guess) {
    int margin = RAZOR_BASE + RAZOR_PER_PLY * node->depth / PLY;
    margin = widen(margin, node->eval.up, RAZOR_UNCERTAINTY) + abs(guess) * MARGIN_PER_VALUE / 256;
    return node->depth < RAZOR_DEPTH && guess + margin < node->alpha;
}

// Reverse futility: whether `guess` would stay above beta.
static inline bool reverse_futility_applies(const Node *node, int guess) {
    int margin = FUTILITY_BASE + FUTILITY_PER_PLY * node->depth / PLY;
    margin =
        widen(margin, node->eval.down, FUTILITY_UNCERTAINTY) + abs(guess) * MARGIN_PER_VALUE / 256;
    margin += node->threatened * FUTILITY_THREATENED - node->improving * FUTILITY_IMPROVING;
    return node->depth < FUTILITY_DEPTH && guess - max_int(margin, 0) >= node->beta;
}

static inline int weigh_uncertainties(const Node *node, int per_up, int per_down) {
    return ((node->eval.up - USUAL_UNCERTAINTY) * per_up +
            (node->eval.down - USUAL_UNCERTAINTY) * per_down) /
           4;
}

// How far below the best move's score a likely move may lie.
static inline int find_widest_gap(const Node *node) {
    enum { MOST_DEFICIT = 2 * VALUE_SCALE };
    int deficit = clamp_int(-node->surplus, 0, MOST_DEFICIT);
    return GAP_BASE + GAP_PER_PLY * node->depth / PLY - GAP_FOR_DEFICIT * deficit / MOST_DEFICIT;
}

// Whether this move and all that follow it are too unlikely for the depth that is left.
static inline bool late_move_pruning_applies(const Node *node, int number) {
    int depth = node->depth;
    int allowed = MOVES_BASE + MOVES_PER_PLY * depth / PLY +
                  MOVES_PER_PLY_SQUARED * (depth * depth / PLY) / (16 * PLY);
    if (node->ply == 0)
        return number * 16 > allowed * MOVES_AT_ROOT / 64;
    if (node->pv)
        allowed += MOVES_PV;
    else if (!node->improving)
        allowed = allowed * MOVES_NOT_IMPROVING / 64;
    return number * 16 > allowed && !node->threatened;
}

// A PV node needs less depth while its table entry is shallow, and another node if its guess lies
// several uncertainties outside the window.
static inline int find_node_reduction(const Node *node) {
    if (node->pv)
        return REDUCE_PV_SHALLOW * clamp_int(node->depth - node->entry.depth - PLY, 0, 4 * PLY) /
               (4 * PLY);
    bool above = node->surplus > 0;
    int uncertainty = uncertainty_points(above ? node->eval.down : node->eval.up);
    return (above ? REDUCE_ABOVE : REDUCE_BELOW) * min_int(abs(node->surplus), 3 * uncertainty) /
           (2 * uncertainty);
}

// What every move of a node gets beyond the usual depth. It is more where the network is uncertain.
static inline int find_extension(const Node *node) {
    if (node->forced)
        return EXTEND_FOUR;
    int amount = node->threatened * EXTEND_THREE;
    if (node->ply == 0)
        return amount;
    amount += weigh_uncertainties(node, EXTEND_PER_UP, EXTEND_PER_DOWN);
    return min_int(amount, MOST_EXTENSION) - find_node_reduction(node);
}

// 64 ln(n), by straight lines between the powers of two. Integers keep all builds in step.
static inline int log_64(int n) {
    int power = highest_bit((uint64_t)n);
    return 44 * power + (44 * n >> power) - 44;
}

// For a node's `number`th move, which makes `threat` and scores `gap` below the first.
static inline int find_reduction(const Node *node, Threat threat, int number, int gap) {
    if (number == 1 || node->forced)
        return 0;
    int log_depth = max_int(log_64(node->depth) - log_64(PLY), 0);
    int amount = REDUCE_BASE + REDUCE_LATE * log_depth * log_64(number) / (64 * 64) +
                 REDUCE_PER_LOGIT * gap / POLICY_SCALE +
                 weigh_uncertainties(node, REDUCE_PER_UP, REDUCE_PER_DOWN);
    amount += node->cut * REDUCE_CUT_NODE - node->pv * REDUCE_PV +
              (node->best_move != NO_CELL) * REDUCE_AFTER_GAIN -
              node->threatened * REDUCE_THREATENED - node->improving * REDUCE_IMPROVING;
    if (threat == THREAT_FOUR)
        amount += REDUCE_IDLE_FOUR;
    else if (threat != THREAT_NONE)
        amount -= REDUCE_ATTACK;
    return max_int(amount, 0);
}

// A reduced move that beat alpha by `gain` is searched again this much deeper than usual, or less.
static inline int find_research_bonus(int gain) {
    enum { USUAL_GAIN = 32, MOST_GAIN = 128 };
    return RESEARCH_FOR_GAIN * (min_int(gain, MOST_GAIN) - USUAL_GAIN) / MOST_GAIN;
}

#endif
