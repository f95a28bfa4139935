// The numbers that steer the selective search. Depths are in PLY (64) to a ply, scores in
// VALUE_SCALE (200) to a logit, move scores in POLICY_SCALE (256) to a logit.
#ifndef SEARCH_MARGINS_H
#define SEARCH_MARGINS_H

enum {
    ASPIRATION_DEPTH = 5 * 64,
    ASPIRATION_WINDOW = 30,

    // Reverse futility: a position this far above beta is not searched.
    FUTILITY_BASE = 10,
    FUTILITY_PER_PLY = 55,
    FUTILITY_IMPROVING = 45,
    FUTILITY_THREATENED = 40,

    // Both margins grow by this many 256ths of the evaluation.
    MARGIN_PER_VALUE = 20,

    // Razoring: a position this far below alpha gets only the search by fours.
    RAZOR_DEPTH = 3 * 64 + 32,
    RAZOR_BASE = 60,
    RAZOR_PER_PLY = 60,

    // Move-count pruning, in sixteenths of a move.
    MOVES_BASE = 40,
    MOVES_PER_PLY = 20,
    MOVES_PER_PLY_SQUARED = 16, // in 256ths
    MOVES_NOT_IMPROVING = 40,   // in 64ths of the whole
    MOVES_AT_ROOT = 160,        // likewise
    MOVES_PV = 48,

    // From this depth on, the policy looks at each move's neighbours too.
    STUDY_DEPTH = 3 * 64,

    // A move whose score is this far below the best move's is not searched.
    GAP_BASE = 640,
    GAP_PER_PLY = 128,

    // Extensions.
    EXTEND_FOUR = 80,
    EXTEND_THREE = 16,
    SINGULAR_DEPTH = 7 * 64,
    SINGULAR_PER_PLY = 6,
    EXTEND_SINGULAR = 64,

    // Reductions.
    REDUCE_UNKNOWN = 40,   // of a node without a table move
    REDUCE_LATE = 36,      // times ln(depth) * ln(move number)
    REDUCE_PER_LOGIT = 24, // below the best move's score
    REDUCE_BASE = 0,
    REDUCE_BEHIND = 16, // for a logit between the evaluation and alpha
    REDUCE_THREATENED = 0,
    REDUCE_CUT_NODE = 48,
    REDUCE_NOT_IMPROVING = 16,
    REDUCE_PV = 48,
    REDUCE_ATTACK = 16,
    REDUCE_IDLE_FOUR = 64,
    REDUCE_AFTER_GAIN = 32, // once a move has raised alpha
    KEEP_PLY_DEPTH = 32,    // from here on, a reduced move still gets a reply
    RESEARCH_DEPTH = 16,    // a smaller reduction is not worth searching again

    // What the search's own experience adds to a move's score.
    HISTORY_WEIGHT = 256,
    HISTORY_PER_PLY = 160,
    KILLER_BONUS = 128,
    COUNTER_BONUS = 128,

    // Nodes for the search by fours at one leaf.
    VCF_NODES = 120,
};

#endif
