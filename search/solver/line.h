// Picks the moves of a proof's main line, from the board and from what the table remembers.
#ifndef SEARCH_SOLVER_LINE_H
#define SEARCH_SOLVER_LINE_H

#include "engine/board/board.h"
#include "search/tt.h"

// For a side to move that is known to win. NO_CELL if the win has to be found again.
Cell line_winning_move(Board *board, const TranspositionTable *table);

// For a side to move that is known to lose: the longest defence on record. It is a foul only if
// that is the one block of a four, or nothing else is left.
Cell line_losing_move(Board *board, const TranspositionTable *table);

#endif
