// What the threats on a board prove without search: fouls, short wins, and the only replies that do
// not lose at once. Everything here is exact under every rule, since proofs are built on it.
#ifndef ENGINE_BOARD_THREATS_H
#define ENGINE_BOARD_THREATS_H

#include "engine/board/board.h"

// Where the defender could stop the single four that `attacker` would make on a cell.
uint64_t threats_block_spokes(const Board *board, Cell cell, Stone attacker);

// Where a second black stone turns an open three made on `cell` into a straight four.
uint64_t threats_straight_four_spokes(const Board *board, Cell cell);

// Whether a black stone would make open threes on two lines, real or not.
bool threats_has_two_threes(const Board *board, Cell cell);

// The exact, recursive test. It places trial stones and takes them back.
bool threats_is_black_foul(Board *board, Cell cell);

// Whether the side to move may not play on an empty cell.
static inline bool threats_is_foul(Board *board, Cell cell) {
    return board->patterns->rule == RULE_RENJU && board->to_move == BLACK &&
           board_threat(board, cell, BLACK) >= THREAT_DOUBLE_THREE &&
           threats_is_black_foul(board, cell);
}

// If the side to move wins by a five, an open four, a four-three or a double three, returns the
// plies to the five (1, 3 or 5) and sets `move`. Otherwise returns 0.
int threats_quick_win(const Board *board, Cell *move);

// The opponent has a five to play: lists the moves that stop every one. Only caro can have more
// than one, since it can also close the far end. They may be fouls.
enum { MAX_BLOCKS = MAX_CHANGES + 1 };
int threats_list_blocks(const Board *board, Cell blocks[MAX_BLOCKS]);

typedef struct {
    int loss_plies; // any other move loses within this many plies, itself included: 2, 4 or 6
    int count;
    Cell cells[MAX_POINTS]; // distinct; they may be fouls
} Replies;

// If the opponent threatens a five, an open four or a winning four-three, lists the moves that may
// save the game and returns true. The side to move must have no five to play.
bool threats_list_replies(const Board *board, Replies *replies);

// Lists the cells where the side to move makes a four of any sort. They may be fouls.
int threats_list_fours(const Board *board, Cell *list);

#endif
