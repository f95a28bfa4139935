// The numbers that steer the selective search. Depths are in PLY (64) to a ply, scores in
// VALUE_SCALE (200) to a logit, move scores in POLICY_SCALE (256) to a logit.
#ifndef SEARCH_MARGINS_H
#define SEARCH_MARGINS_H

enum {
    ASPIRATION_DEPTH = 5 * 64,
    ASPIRATION_WINDOW = 39,

    // Reverse futility: a position this far above beta is not searched.
    FUTILITY_BASE = 13,
    FUTILITY_PER_PLY = 52,
    FUTILITY_IMPROVING = 47,
    FUTILITY_THREATENED = 125,

    // Both margins grow by this many 256ths of the evaluation.
    MARGIN_PER_VALUE = 12,

    // Razoring: a position this far below alpha gets only the search by fours.
    RAZOR_DEPTH = 267,
    RAZOR_BASE = 55,
    RAZOR_PER_PLY = 89,

    // Move-count pruning, in sixteenths of a move.
    MOVES_BASE = 49,
    MOVES_PER_PLY = 24,
    MOVES_PER_PLY_SQUARED = 16, // in 256ths
    MOVES_NOT_IMPROVING = 59,   // in 64ths of the whole
    MOVES_AT_ROOT = 111,        // likewise
    MOVES_PV = 43,

    // From this depth on, the policy looks at each move's neighbours too.
    STUDY_DEPTH = 226,

    // A move whose score is this far below the best move's is not searched.
    GAP_BASE = 534,
    GAP_PER_PLY = 136,

    // Extensions.
    EXTEND_FOUR = 61,
    EXTEND_THREE = 45,
    SINGULAR_DEPTH = 7 * 64,
    SINGULAR_PER_PLY = 6,
    EXTEND_SINGULAR = 64,

    // Reductions.
    REDUCE_UNKNOWN = 46,   // of a node without a table move
    REDUCE_LATE = 35,      // times ln(depth) * ln(move number)
    REDUCE_PER_LOGIT = 26, // below the best move's score
    REDUCE_BASE = -14,
    REDUCE_BEHIND = -20, // for a logit between the evaluation and alpha
    REDUCE_THREATENED = 20,
    REDUCE_CUT_NODE = 33,
    REDUCE_NOT_IMPROVING = 7,
    REDUCE_PV = 70,
    REDUCE_ATTACK = 59,
    REDUCE_IDLE_FOUR = 67,
    REDUCE_AFTER_GAIN = 39, // once a move has raised alpha
    KEEP_PLY_DEPTH = 37,    // from here on, a reduced move still gets a reply
    RESEARCH_DEPTH = 72,    // a smaller reduction is not worth searching again

    // What the search's own experience adds to a move's score.
    HISTORY_WEIGHT = 418,
    HISTORY_PER_PLY = 160,
    KILLER_BONUS = 154,
    COUNTER_BONUS = 95,

    // Nodes for the search by fours at one leaf.
    VCF_NODES = 120,
};

#endif
