// The numbers that steer the selective search: PARAM(name, value, least, most, step for tuning).
// Depths are in PLY (64) to a ply, scores in VALUE_SCALE (200) to a logit, move scores in
// POLICY_SCALE (256) to a logit.

PARAM(ASPIRATION_DEPTH, 320, 0, 960, 53)
PARAM(ASPIRATION_WINDOW, 45, 0, 120, 6)

// Terms that go by the network's uncertainties are zero here. Those named PER_UP and PER_DOWN
// are for four steps of uncertainty.
PARAM(USUAL_UNCERTAINTY, 8, 0, 15, 1)

// Reverse futility: a position this far above beta is not searched.
PARAM(FUTILITY_BASE, 7, -42, 54, 4)
PARAM(FUTILITY_PER_PLY, 58, 0, 156, 8)
PARAM(FUTILITY_IMPROVING, 49, 0, 219, 12)
PARAM(FUTILITY_THREATENED, 116, 0, 345, 19)
PARAM(FUTILITY_UNCERTAINTY, 224, 0, 256, 30) // the 256ths that are in proportion to it
PARAM(FUTILITY_KEPT, 164, 0, 256, 50) // the 256ths of the surplus that its score keeps
PARAM(FUTILITY_DEPTH, 896, 256, 1600, 96) // nor from this depth on
PARAM(THREAT_DEPTH, 265, 0, 896, 48) // from here on, nor if a pass would lose to fours

// Both margins grow by this many 256ths of the evaluation.
PARAM(MARGIN_PER_VALUE, 34, 0, 108, 6)

// Razoring: a position this far below alpha gets only the search by fours.
PARAM(RAZOR_DEPTH, 211, 0, 672, 37)
PARAM(RAZOR_BASE, 132, 0, 402, 22)
PARAM(RAZOR_PER_PLY, 86, 0, 231, 12)
PARAM(RAZOR_UNCERTAINTY, 121, 0, 256, 20)

// Move-count pruning, in sixteenths of a move.
PARAM(MOVES_BASE, 48, 0, 186, 10)
PARAM(MOVES_PER_PLY, 16, 0, 67, 4)
PARAM(MOVES_PER_PLY_SQUARED, 16, 0, 64, 4) // in 256ths
PARAM(MOVES_NOT_IMPROVING, 61, 0, 183, 10) // in 64ths of the whole
PARAM(MOVES_AT_ROOT, 128, 0, 384, 21) // likewise
PARAM(MOVES_PV, 46, 0, 138, 7)

// From this depth on, the policy looks at each move's neighbours too.
PARAM(FULL_POLICY_DEPTH, 188, 0, 630, 35)

// A move whose score is this far below the best move's is not searched.
PARAM(GAP_BASE, 536, 0, 1356, 75)
PARAM(GAP_PER_PLY, 137, 0, 450, 25)
PARAM(GAP_FOR_DEFICIT, 83, -200, 450, 100) // less by up to this, far below alpha

// Extensions.
PARAM(EXTEND_FOUR, 46, 0, 126, 7)
PARAM(EXTEND_THREE, 48, 0, 132, 7)
PARAM(EXTEND_PER_UP, 10, 0, 55, 4)
PARAM(EXTEND_PER_DOWN, 22, 0, 64, 4)
PARAM(MOST_EXTENSION, 53, 0, 168, 9)
PARAM(SINGULAR_DEPTH, 520, 0, 1344, 74)
PARAM(SINGULAR_PER_PLY, 6, 0, 54, 4)
PARAM(EXTEND_SINGULAR, 64, 0, 192, 10)

// Reductions.
PARAM(REDUCE_UNKNOWN, 48, 0, 159, 8) // of a node without a table move
PARAM(REDUCE_PV_SHALLOW, 27, -64, 192, 24) // of a PV node whose table entry is five plies short
PARAM(REDUCE_ABOVE, 33, -64, 192, 24) // of a node two uncertainties above beta
PARAM(REDUCE_BELOW, 16, -64, 192, 24) // or below alpha
PARAM(REDUCE_LATE, 44, 0, 111, 6) // times ln(depth) * ln(move number)
PARAM(REDUCE_PER_LOGIT, 27, 0, 71, 4) // below the best move's score
PARAM(REDUCE_BASE, -22, -102, 34, 5)
PARAM(REDUCE_PER_UP, -32, -111, 37, 6)
PARAM(REDUCE_PER_DOWN, 41, 0, 120, 6)
PARAM(REDUCE_THREATENED, 26, 0, 65, 4)
PARAM(REDUCE_IMPROVING, 35, -64, 128, 24)
PARAM(REDUCE_CUT_NODE, 75, 0, 189, 10)
PARAM(REDUCE_PV, 71, 0, 237, 13)
PARAM(REDUCE_ATTACK, 119, 0, 300, 16)
PARAM(REDUCE_IDLE_FOUR, 76, 0, 198, 11)
PARAM(REDUCE_AFTER_GAIN, 36, 0, 108, 6) // once a move has raised alpha
PARAM(KEEP_PLY_DEPTH, 31, 0, 102, 5) // from here on, a reduced move still gets a reply
PARAM(RESEARCH_DEPTH, 81, 0, 225, 12) // a smaller reduction is not worth searching again
PARAM(RESEARCH_FOR_GAIN, 41, -64, 192, 36)

// Correction history: the most that the last move and the one before add, and how fast they learn.
PARAM(CORRECT_LAST, 107, 0, 400, 30)
PARAM(CORRECT_BEFORE, 95, 0, 400, 30)
PARAM(CORRECT_BASE, 62, 0, 256, 16) // in sixteenths of the error
PARAM(CORRECT_PER_PLY, 20, 0, 128, 8)
PARAM(CORRECT_MOST_ERROR, 284, 0, 1000, 80)

// What the search's own history adds to a move's score.
PARAM(HISTORY_WEIGHT, 620, 0, 1659, 92)
PARAM(THEIR_HISTORY_WEIGHT, 94, -400, 1200, 150)
PARAM(AFTER_LAST_WEIGHT, 296, 0, 1600, 200)
PARAM(AFTER_BEFORE_WEIGHT, 332, 0, 1600, 200)
PARAM(WITH_LINES_WEIGHT, 415, 0, 1600, 200)
PARAM(CONTEXT_PER_PLY, 405, 0, 1500, 120)
PARAM(HISTORY_PER_PLY, 155, 0, 480, 26)
PARAM(KILLER_BONUS, 177, 0, 525, 29)
PARAM(COUNTER_BONUS, 71, 0, 315, 17)

// The solver's share of each depth's nodes, in 256ths: for our win, and for the opponent's.
PARAM(ATTACK_SHARE, 12, 0, 128, 6)
PARAM(DEFENCE_SHARE, 6, 0, 128, 4)

// A table entry decides a node even if it is this much too shallow. Threads reach a node at
// slightly different depths, so they allow more.
PARAM(DEPTH_SLACK, 45, 0, 128, 14)
PARAM(SHARED_DEPTH_SLACK, 4, 0, 72, 4)
