// The numbers that steer the selective search: PARAM(name, value, least, most, step for tuning).
// Depths are in PLY (64) to a ply, scores in VALUE_SCALE (200) to a logit, move scores in
// POLICY_SCALE (256) to a logit.

PARAM(ASPIRATION_DEPTH, 326, 0, 960, 68)
PARAM(ASPIRATION_WINDOW, 43, 0, 120, 12)

// Terms that go by the network's uncertainties are zero here. Those named PER_UP and PER_DOWN
// are for four steps of uncertainty.
PARAM(USUAL_UNCERTAINTY, 8, 0, 15, 1)
PARAM(SPREAD_BASE, 27, 0, 200, 20)

// Reverse futility: a position this far above beta is not searched.
PARAM(FUTILITY_BASE, 0, -42, 54, 20)
PARAM(FUTILITY_PER_PLY, 62, 0, 156, 9)
PARAM(FUTILITY_IMPROVING, 59, 0, 219, 25)
PARAM(FUTILITY_THREATENED, 117, 0, 345, 40)
PARAM(FUTILITY_CUT_NODE, 12, -60, 120, 25)
PARAM(FUTILITY_UNCERTAINTY, 246, 0, 256, 28) // the 256ths that are in proportion to it
PARAM(FUTILITY_KEPT, 141, 0, 256, 55) // the 256ths of the surplus that its score keeps
PARAM(FUTILITY_DEPTH, 896, 256, 1600, 96) // nor from this depth on
PARAM(THREAT_DEPTH, 265, 0, 896, 48) // from here on, nor if a pass would lose to fours

// Both margins grow by this many 256ths of the evaluation.
PARAM(MARGIN_PER_VALUE, 40, 0, 108, 20)

// Razoring: a position this far below alpha gets only the search by fours.
PARAM(RAZOR_DEPTH, 226, 0, 672, 52)
PARAM(RAZOR_BASE, 112, 0, 402, 60)
PARAM(RAZOR_PER_PLY, 94, 0, 231, 20)
PARAM(RAZOR_UNCERTAINTY, 88, 0, 256, 70)

// Move-count pruning, in sixteenths of a move.
PARAM(MOVES_BASE, 42, 0, 186, 16)
PARAM(MOVES_PER_PLY, 17, 0, 67, 5)
PARAM(MOVES_PER_PLY_SQUARED, 20, 0, 64, 6) // in 256ths
PARAM(MOVES_AT_ROOT, 93, 0, 384, 33) // in 64ths of the whole
PARAM(MOVES_THREATENED, 151, 40, 400, 45) // likewise
PARAM(MOVES_PER_LEAD, 32, 0, 36, 14) // likewise, for a whole spread
PARAM(MOVES_PV, 32, 0, 138, 21)

// From this depth on, the policy looks at each move's neighbours too.
PARAM(FULL_POLICY_DEPTH, 188, 0, 630, 35)

// A move whose score is this far below the best move's is not searched.
PARAM(GAP_BASE, 378, 0, 1356, 140)
PARAM(GAP_PER_PLY, 154, 0, 450, 33)
PARAM(GAP_FOR_DEFICIT, 238, -200, 450, 120) // less by up to this, far below alpha

// Extensions.
PARAM(EXTEND_FOUR, 57, 0, 126, 13)
PARAM(EXTEND_THREE, 57, 0, 132, 14)
PARAM(EXTEND_PER_UP, 8, 0, 55, 9)
PARAM(EXTEND_PER_DOWN, 32, 0, 64, 11)
PARAM(MOST_EXTENSION, 48, 0, 63, 8)
PARAM(SINGULAR_DEPTH, 541, 0, 1344, 82)
PARAM(SINGULAR_PER_PLY, 5, 0, 54, 3)
PARAM(EXTEND_SINGULAR, 52, 0, 192, 20)

// Reductions.
PARAM(REDUCE_UNKNOWN, 49, 0, 159, 20) // of a node without a table move
PARAM(REDUCE_PV_SHALLOW, 36, -64, 192, 18) // of a PV node whose table entry is five plies short
PARAM(REDUCE_ABOVE, 37, -64, 192, 25) // of a node two uncertainties above beta
PARAM(REDUCE_PER_JUMP, 15, -20, 64, 14) // of a node, for a whole spread
PARAM(REDUCE_LATE, 43, 0, 111, 10) // times ln(depth) * ln(move number)
PARAM(REDUCE_PER_LOGIT, 21, 0, 71, 12) // below the best move's score
PARAM(REDUCE_PER_LEAD, 14, -80, 200, 30) // less, for a whole spread
PARAM(REDUCE_PER_SHORTFALL, 52, -160, 320, 54) // more, likewise
PARAM(REDUCE_PER_DISTANCE, 14, -20, 33, 11)
PARAM(REDUCE_BASE, -44, -102, 34, 20)
PARAM(REDUCE_PER_UP, -32, -111, 37, 25)
PARAM(REDUCE_PER_DOWN, 21, 0, 120, 25)
PARAM(REDUCE_THREATENED, 21, 0, 65, 20)
PARAM(REDUCE_IMPROVING, 62, -64, 128, 35)
PARAM(REDUCE_CUT_NODE, 100, 0, 189, 40)
PARAM(REDUCE_PV, 83, 0, 237, 27)
PARAM(REDUCE_ATTACK, 123, 0, 300, 45)
PARAM(REDUCE_IDLE_FOUR, 31, 0, 198, 45)
PARAM(REDUCE_AFTER_GAIN, 29, 0, 108, 22) // once a move has raised alpha
PARAM(KEEP_PLY_DEPTH, 27, 0, 102, 20) // from here on, a reduced move still gets a reply
PARAM(RESEARCH_DEPTH, 87, 0, 225, 26) // a smaller reduction is not worth searching again
PARAM(RESEARCH_FOR_GAIN, 35, -64, 192, 27)

// Correction history: the most that each trait adds, in 256ths of the spread.
PARAM(CORRECT_LAST, 66, 0, 300, 30)
PARAM(CORRECT_BEFORE, 46, 0, 300, 30)
PARAM(CORRECT_LAST_LINE, 32, 0, 120, 12)
PARAM(CORRECT_BEFORE_LINE, 12, 0, 120, 12)
PARAM(CORRECT_THREAT, 34, 0, 200, 16)
PARAM(CORRECT_ALWAYS, -16, -100, 100, 20) // whatever the traits

// How fast it learns: from a full surprise, in 8192ths of that most.
PARAM(CORRECT_BASE, 819, 0, 3000, 250)
PARAM(CORRECT_PER_PLY, 101, 0, 1000, 52)
PARAM(SURPRISE_PER_SPREAD, 124, 0, 600, 45)
PARAM(SURPRISE_OF_FOURS, 127, 0, 256, 60) // when they win

// The bias of a value, in 256ths.
PARAM(BIAS_SKEW, 16, -60, 120, 25) // of the upward uncertainty less the downward one
PARAM(BIAS_TREND, 31, -60, 120, 25) // of the rise since the side's last turn
PARAM(BIAS_THREATENED, -30, -120, 60, 25) // of the spread, facing an open three
PARAM(BIAS_LATE, -7, -60, 40, 12) // of the spread, for each doubling of the last move's number

// What the search's own history adds to a move's score.
PARAM(HISTORY_WEIGHT, 408, 0, 1659, 250)
PARAM(THEIR_HISTORY_WEIGHT, 198, -400, 1200, 200)
PARAM(AFTER_LAST_WEIGHT, 377, 0, 1600, 220)
PARAM(AFTER_BEFORE_WEIGHT, 215, 0, 1600, 220)
PARAM(WITH_LINES_WEIGHT, 665, 0, 1600, 250)
PARAM(CONTEXT_PER_PLY, 399, 0, 1500, 90)
PARAM(HISTORY_PER_PLY, 174, 0, 480, 45)
PARAM(KILLER_BONUS, 155, 0, 525, 100)
PARAM(COUNTER_BONUS, 66, 0, 315, 60)
PARAM(NEARNESS_BONUS, 26, 0, 120, 20) // for each point nearer to one of the last two moves

// The solver's share of each depth's nodes, in 256ths: for our win, and for the opponent's.
PARAM(ATTACK_SHARE, 12, 0, 128, 6)
PARAM(DEFENCE_SHARE, 6, 0, 128, 4)

// A table entry decides a node even if it is this much too shallow. Threads reach a node at
// slightly different depths, so they allow more.
PARAM(DEPTH_SLACK, 47, 0, 128, 22)
PARAM(SHARED_DEPTH_SLACK, 4, 0, 72, 4)
