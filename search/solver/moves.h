// Lists of moves, and tests on them, that the solver's methods share.
#ifndef SEARCH_SOLVER_MOVES_H
#define SEARCH_SOLVER_MOVES_H

#include "engine/board/threats.h"

// Whether every empty cell, of which there must be one, is a foul for the side to move.
bool moves_are_all_fouls(Board *board);

// A five for the side to move on a cell that is not barred, or NO_CELL.
Cell moves_find_five(const Board *board, const CellSet *barred);

// As threats_quick_win, without the double three, which begins with no four.
int moves_quick_fours(const Board *board, Cell *move);

static inline bool moves_makes_four(const Board *board, Cell move) {
    return board_threat(board, move, board->to_move) >= THREAT_FOUR;
}

// On how many lines a stone of the side to move would make `least` or more.
static inline int moves_count_lines(const Board *board, Cell move, Kind least) {
    int lines = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        lines += board_kind(board, move, direction, board->to_move) >= least;
    return lines;
}

// Moves the best `wanted` cells to the front, best first, with their scores. Returns how many that
// is. The rest of both lists is overwritten.
int moves_sort_best(Cell *cells, int32_t *scores, int count, int wanted);

#endif
