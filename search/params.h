// The numbers that steer the selective search. Depths are in PLY (64) to a ply, scores in
// VALUE_SCALE (200) to a logit, move scores in POLICY_SCALE (256) to a logit.
#ifndef SEARCH_PARAMS_H
#define SEARCH_PARAMS_H

#include "search/score.h"

enum {
    ASPIRATION_DEPTH = 5 * PLY,
    ASPIRATION_WINDOW = 40,

    // Terms that go by the network's uncertainties are zero here. Those named PER_UP and PER_DOWN
    // are for four steps of uncertainty.
    USUAL_UNCERTAINTY = 8,

    // Reverse futility: a position this far above beta is not searched.
    FUTILITY_BASE = 6,
    FUTILITY_PER_PLY = 52,
    FUTILITY_IMPROVING = 73,
    FUTILITY_THREATENED = 115,
    FUTILITY_UNCERTAINTY =
        224, // the 256ths of the margin that are in proportion to the uncertainty

    // Both margins grow by this many 256ths of the evaluation.
    MARGIN_PER_VALUE = 36,

    // Razoring: a position this far below alpha gets only the search by fours.
    RAZOR_DEPTH = 224,
    RAZOR_BASE = 134,
    RAZOR_PER_PLY = 77,
    RAZOR_UNCERTAINTY = 121,

    // Move-count pruning, in sixteenths of a move.
    MOVES_BASE = 62,
    MOVES_PER_PLY = 19,
    MOVES_PER_PLY_SQUARED = 16, // in 256ths
    MOVES_NOT_IMPROVING = 61,   // in 64ths of the whole
    MOVES_AT_ROOT = 128,        // likewise
    MOVES_PV = 46,

    // From this depth on, the policy looks at each move's neighbours too.
    FULL_POLICY_DEPTH = 210,

    // A move whose score is this far below the best move's is not searched.
    GAP_BASE = 452,
    GAP_PER_PLY = 150,

    // Extensions.
    EXTEND_FOUR = 42,
    EXTEND_THREE = 44,
    EXTEND_PER_UP = 7,
    EXTEND_PER_DOWN = 16,
    MOST_EXTENSION = 56,
    SINGULAR_DEPTH = 7 * PLY,
    SINGULAR_PER_PLY = 6,
    EXTEND_SINGULAR = 64,

    // Reductions.
    REDUCE_UNKNOWN = 53,   // of a node without a table move
    REDUCE_LATE = 37,      // times ln(depth) * ln(move number)
    REDUCE_PER_LOGIT = 23, // below the best move's score
    REDUCE_BASE = -34,
    REDUCE_PER_UP = -37,
    REDUCE_PER_DOWN = 40,
    REDUCE_THREATENED = 17,
    REDUCE_CUT_NODE = 63,
    REDUCE_PV = 79,
    REDUCE_ATTACK = 100,
    REDUCE_IDLE_FOUR = 66,
    REDUCE_AFTER_GAIN = 36, // once a move has raised alpha
    KEEP_PLY_DEPTH = 34,    // from here on, a reduced move still gets a reply
    RESEARCH_DEPTH = 75,    // a smaller reduction is not worth searching again

    // What the search's own history adds to a move's score.
    HISTORY_WEIGHT = 553,
    HISTORY_PER_PLY = 160,
    KILLER_BONUS = 175,
    COUNTER_BONUS = 105,

    // Threads reach a node at slightly different depths, so they accept each other's table entries
    // that are this much too shallow.
    SHARED_DEPTH_SLACK = 24,
};

#endif
