// The numbers that steer the selective search. Depths are in PLY (64) to a ply, scores in
// VALUE_SCALE (200) to a logit, move scores in POLICY_SCALE (256) to a logit.
#ifndef SEARCH_MARGINS_H
#define SEARCH_MARGINS_H

enum {
    ASPIRATION_DEPTH = 5 * 64,
    ASPIRATION_WINDOW = 40,

    // Reverse futility: a position this far above beta is not searched.
    FUTILITY_BASE = 15,
    FUTILITY_PER_PLY = 56,
    FUTILITY_IMPROVING = 56,
    FUTILITY_THREATENED = 134,

    // Both margins grow by this many 256ths of the evaluation.
    MARGIN_PER_VALUE = 23,

    // Razoring: a position this far below alpha gets only the search by fours.
    RAZOR_DEPTH = 284,
    RAZOR_BASE = 80,
    RAZOR_PER_PLY = 86,

    // Move-count pruning, in sixteenths of a move.
    MOVES_BASE = 56,
    MOVES_PER_PLY = 23,
    MOVES_PER_PLY_SQUARED = 16, // in 256ths
    MOVES_NOT_IMPROVING = 61,   // in 64ths of the whole
    MOVES_AT_ROOT = 128,        // likewise
    MOVES_PV = 46,

    // From this depth on, the policy looks at each move's neighbours too.
    STUDY_DEPTH = 210,

    // A move whose score is this far below the best move's is not searched.
    GAP_BASE = 510,
    GAP_PER_PLY = 130,

    // Extensions.
    EXTEND_FOUR = 68,
    EXTEND_THREE = 39,
    SINGULAR_DEPTH = 7 * 64,
    SINGULAR_PER_PLY = 6,
    EXTEND_SINGULAR = 64,

    // Reductions.
    REDUCE_UNKNOWN = 43,   // of a node without a table move
    REDUCE_LATE = 35,      // times ln(depth) * ln(move number)
    REDUCE_PER_LOGIT = 29, // below the best move's score
    REDUCE_BASE = -7,
    REDUCE_BEHIND = -1, // for a logit between the evaluation and alpha
    REDUCE_THREATENED = 28,
    REDUCE_CUT_NODE = 44,
    REDUCE_NOT_IMPROVING = -1,
    REDUCE_PV = 78,
    REDUCE_ATTACK = 57,
    REDUCE_IDLE_FOUR = 75,
    REDUCE_AFTER_GAIN = 36, // once a move has raised alpha
    KEEP_PLY_DEPTH = 34,    // from here on, a reduced move still gets a reply
    RESEARCH_DEPTH = 75,    // a smaller reduction is not worth searching again

    // What the search's own experience adds to a move's score.
    HISTORY_WEIGHT = 416,
    HISTORY_PER_PLY = 160,
    KILLER_BONUS = 175,
    COUNTER_BONUS = 105,

    // Nodes for the search by fours at one leaf.
    VCF_NODES = 120,
};

#endif
