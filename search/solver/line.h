// Plays out what is proven, from the board and from what the table remembers.
#ifndef SEARCH_SOLVER_LINE_H
#define SEARCH_SOLVER_LINE_H

#include "search/solver/inquiry.h"

// A win for the side to move that takes next to no search to find, or all zeros.
Standing line_known_win(Board *board, const TranspositionTable *table, Goal goal);

// For a side to move that is known to win: that win, or else the only block of a four.
Cell line_winning_move(Board *board, const TranspositionTable *table, Goal goal);

// Writes the moves up to the five or the foul, and returns how many they are. The inquiry's goal
// counts from its position. A part that the table has lost is proven again; 0 if that fails. With
// `is_exact` no win is shorter than the discovery's, and the line is then just as long.
int line_write(Effort *effort, const Inquiry *inquiry, Discovery discovery, bool is_exact,
               Point line[MAX_POINTS]);

#endif
