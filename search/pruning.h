// What makes the search selective: which nodes and moves it skips, and how deep it takes the rest.
#ifndef SEARCH_PRUNING_H
#define SEARCH_PRUNING_H

#include "search/correction.h"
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
    int jump;        // see bias.h
    int surplus;     // how far the best guess of the score lies above beta; 0 in a PV node
    int lead;        // the same in 64ths of the spread, within limits
    TtEntry entry;
    Cell best_move; // the last that raised alpha
    int shortfall;  // how far the best move so far stays below alpha, in the units of `lead`
} Node;

// The terms that go by these are zero here.
enum { USUAL_LEAD = -24, USUAL_SHORTFALL = 16 };

// The *spread* is how far a search usually ends from the evaluation.
static inline int find_spread(Eval eval) {
    return SPREAD_BASE + (uncertainty_points(eval.down) + uncertainty_points(eval.up)) / 2;
}

// In 64ths of the node's spread.
static inline int in_spreads(const Node *node, int points, int least, int most) {
    return clamp_int(points * 64 / find_spread(node->eval), least, most);
}

// A bound that agrees with the node's value is no surprise.
static inline int find_surprise(const Node *node, int best, Bound bound) {
    int surprise = (best - node->value) * SURPRISE_PER_SPREAD / find_spread(node->eval);
    return clamp_int(surprise, bound == BOUND_LOWER ? 0 : -FULL_SURPRISE,
                     bound == BOUND_UPPER ? 0 : FULL_SURPRISE);
}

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
    margin += node->threatened * FUTILITY_THREATENED - node->improving * FUTILITY_IMPROVING -
              node->cut * FUTILITY_CUT_NODE;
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
    else
        allowed += allowed * (node->lead - USUAL_LEAD) * MOVES_PER_LEAD / (64 * 64);
    if (node->threatened)
        allowed = allowed * MOVES_THREATENED / 64;
    return number > 1 && number * 16 > allowed;
}

// A PV node needs less depth while its table entry is shallow, and another node if its guess lies
// several uncertainties above beta.
static inline int find_node_reduction(const Node *node) {
    if (node->pv)
        return REDUCE_PV_SHALLOW * clamp_int(node->depth - node->entry.depth - PLY, 0, 4 * PLY) /
               (4 * PLY);
    int uncertainty = uncertainty_points(node->eval.down);
    return REDUCE_ABOVE * clamp_int(node->surplus, 0, 3 * uncertainty) / (2 * uncertainty);
}

// What every move of a node gets beyond the usual depth. It is more where the network is uncertain,
// and after a move that looks better than its position did.
static inline int find_extension(const Node *node) {
    if (node->forced)
        return EXTEND_FOUR;
    int amount = node->threatened * EXTEND_THREE;
    if (node->ply == 0)
        return amount;
    amount += weigh_uncertainties(node, EXTEND_PER_UP, EXTEND_PER_DOWN) -
              REDUCE_PER_JUMP * node->jump / 64;
    return min_int(amount, MOST_EXTENSION) - find_node_reduction(node);
}

// Before anything that depends on the move.
static inline int find_child_depth(const Node *node) {
    return node->depth - PLY + find_extension(node);
}

// 64 ln(n), by straight lines between the powers of two. Integers keep all builds in step.
static inline int log_64(int n) {
    int power = highest_bit((uint64_t)n);
    return 44 * power + (44 * n >> power) - 44;
}

// For a node's `number`th move, which scores `gap` below the first.
static inline int find_reduction(const Node *node, const Board *board, Cell move, int number,
                                 int gap) {
    if (number == 1 || node->forced)
        return 0;
    int log_depth = max_int(log_64(node->depth) - log_64(PLY), 0);
    int amount = REDUCE_BASE + REDUCE_LATE * log_depth * log_64(number) / (64 * 64) +
                 REDUCE_PER_LOGIT * gap / POLICY_SCALE +
                 weigh_uncertainties(node, REDUCE_PER_UP, REDUCE_PER_DOWN);
    amount += node->cut * REDUCE_CUT_NODE - node->pv * REDUCE_PV +
              (node->best_move != NO_CELL) * REDUCE_AFTER_GAIN -
              node->threatened * REDUCE_THREATENED - node->improving * REDUCE_IMPROVING;
    amount += (REDUCE_PER_SHORTFALL * (node->shortfall - USUAL_SHORTFALL) -
               REDUCE_PER_LEAD * !node->pv * (node->lead - USUAL_LEAD)) /
                  64 +
              REDUCE_PER_DISTANCE * (history_distance(board, move) - USUAL_DISTANCE);
    Threat threat = board_threat(board, move, board->to_move);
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
