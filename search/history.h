// What a search learns as it goes: which moves cut, and where the network errs.
#ifndef SEARCH_HISTORY_H
#define SEARCH_HISTORY_H

#include "engine/board/board.h"
#include "search/params.h"
#include "search/score.h"

enum { MAX_HISTORY = 8192, CONTEXT_BITS = 15, CORRECTION_BITS = 14 };

// A move has an entry for each *context*: the last move, the one before, and the lines it meets.
enum { AFTER_LAST, AFTER_BEFORE, WITH_LINES, CONTEXT_COUNT };

// Correction history. The network misjudges a local fight in the same way wherever else the two
// players have moved, so its error is learnt for each of the last two moves.
enum { CORRECTED_MOVES = 2 };

typedef struct {
    int16_t butterfly[2][2][CELL_COUNT]; // by colour, whether the move attacks, and cell
    int16_t contexts[CONTEXT_COUNT][1 << CONTEXT_BITS];
    Cell counters[2][CELL_COUNT]; // by colour and the move that it answered
    Cell killers[MAX_PLY + 2];
    int16_t corrections[CORRECTED_MOVES][1 << CORRECTION_BITS];
} History;

// The move made `back` plies ago, or NO_CELL before the root.
static inline Cell history_move(const Board *board, int back) {
    return board->ply >= back ? board->steps[board->ply - back].cell : NO_CELL;
}

// The lines that a move meets, or met. They stand still under its stone.
static inline uint64_t history_lines(const Board *board, Cell cell) {
    uint64_t lines = 0;
    for (int direction = 0; cell != NO_CELL && direction < DIRECTION_COUNT; direction++)
        lines = lines << 13 ^ board_axes(board, cell)[direction].line.pattern;
    return lines;
}

// Hashes a cell and its context, for the side to move, to so many bits.
static inline uint64_t history_slot(const Board *board, Cell cell, uint64_t context, int bits) {
    return (context << 11 ^ cell * 2U ^ board->to_move) * 0x9e3779b97f4a7c15U >> (64 - bits);
}

static inline int16_t *history_butterfly(History *history, const Board *board, Cell cell,
                                         Stone colour) {
    return &history->butterfly[colour][board_threat(board, cell, colour) != 0][cell];
}

static inline int16_t *history_context(History *history, const Board *board, Cell cell, int kind) {
    uint64_t context =
        kind == WITH_LINES ? history_lines(board, cell) : history_move(board, kind + 1);
    return &history->contexts[kind][history_slot(board, cell, context, CONTEXT_BITS)];
}

static inline Cell *history_counter(History *history, const Board *board) {
    return &history->counters[board->to_move][history_move(board, 1)];
}

// What the history adds to a move's score. A good point for the opponent is often one for us.
static inline int history_score(History *history, const Board *board, Cell cell) {
    Stone us = board->to_move;
    int total =
        *history_butterfly(history, board, cell, us) * HISTORY_WEIGHT +
        *history_butterfly(history, board, cell, stone_opponent(us)) * THEIR_HISTORY_WEIGHT +
        *history_context(history, board, cell, AFTER_LAST) * AFTER_LAST_WEIGHT +
        *history_context(history, board, cell, AFTER_BEFORE) * AFTER_BEFORE_WEIGHT +
        *history_context(history, board, cell, WITH_LINES) * WITH_LINES_WEIGHT;
    return total / MAX_HISTORY + (cell == history->killers[board->ply]) * KILLER_BONUS +
           (cell == *history_counter(history, board)) * COUNTER_BONUS;
}

// `best` reached beta, after the `tried` moves had failed to.
void history_reward(History *history, const Board *board, int depth, Cell best, const Cell *tried,
                    int count);

static inline int16_t *history_correction_entry(History *history, const Board *board, int back) {
    Cell cell = history_move(board, back);
    return &history->corrections[back - 1][history_slot(board, cell, history_lines(board, cell),
                                                        CORRECTION_BITS)];
}

// What to add to the position's evaluation.
static inline int history_correction(History *history, const Board *board) {
    return (*history_correction_entry(history, board, 1) * CORRECT_LAST +
            *history_correction_entry(history, board, 2) * CORRECT_BEFORE) /
           MAX_HISTORY;
}

// A search of `depth` found the position to be worth `error` more than its corrected evaluation.
void history_correct(History *history, const Board *board, int depth, int error);

#endif
