// What a search learns as it goes: which moves cut, and where the network errs.
#ifndef SEARCH_HISTORY_H
#define SEARCH_HISTORY_H

#include "engine/board/board.h"
#include "search/params.h"
#include "search/score.h"

#include <stdlib.h>

enum { MAX_HISTORY = 8192, CONTEXT_BITS = 15, CORRECTION_BITS = 16 };

// A move has an entry for each *context*: the last move, the one before, and the lines it meets.
enum { AFTER_LAST, AFTER_BEFORE, WITH_LINES, CONTEXT_COUNT };

typedef struct {
    int16_t butterfly[2][2][CELL_COUNT]; // by colour, whether the move attacks, and cell
    int16_t contexts[CONTEXT_COUNT][(1 << CONTEXT_BITS) + CELL_COUNT];
    Cell counters[2][CELL_COUNT]; // by colour and the move that it answered
    Cell killers[MAX_PLY + 2];
    int16_t corrections[1 << CORRECTION_BITS]; // see correction.h
} History;

// The entry moves toward MAX_HISTORY on the bonus's side, and so never passes it.
static inline void history_nudge(int16_t *entry, int bonus) {
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / MAX_HISTORY);
}

// The move made `back` plies ago, or NO_CELL before the root.
static inline Cell history_move(const Board *board, int back) {
    return board->ply >= back ? board->steps[board->ply - back].cell : NO_CELL;
}

enum { USUAL_DISTANCE = 3 };

// From the nearer of the last two moves, which the policy cannot tell from older stones.
static inline int history_distance(const Board *board, Cell move) {
    if (board->ply < 2)
        return USUAL_DISTANCE;
    int distance = 2 * USUAL_DISTANCE;
    for (int back = 1; back <= 2; back++) {
        Point from = cell_point(history_move(board, back));
        distance = min_int(distance, point_distance(from, cell_point(move)));
    }
    return distance;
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

// The part of the history that all the moves of one node share.
typedef struct {
    History *history;
    const Board *board;
    int16_t *after[WITH_LINES]; // by cell, so that neighbours share a line of the cache
    Cell *counter;
    Cell killer;
} NodeHistory;

static inline NodeHistory history_of_node(History *history, const Board *board) {
    NodeHistory node = {.history = history,
                        .board = board,
                        .counter = &history->counters[board->to_move][history_move(board, 1)],
                        .killer = history->killers[board->ply]};
    for (int kind = 0; kind < WITH_LINES; kind++) {
        Cell move = history_move(board, kind + 1);
        node.after[kind] = &history->contexts[kind][history_slot(board, move, 0, CONTEXT_BITS)];
    }
    return node;
}

static inline int16_t *history_context(const NodeHistory *node, Cell cell, int kind) {
    if (kind != WITH_LINES)
        return &node->after[kind][cell];
    uint64_t lines = history_lines(node->board, cell);
    return &node->history->contexts[kind][history_slot(node->board, cell, lines, CONTEXT_BITS)];
}

// What the history adds to a move's score. A good point for the opponent is often one for us.
static inline int history_score(const NodeHistory *node, Cell cell) {
    const Board *board = node->board;
    Stone us = board->to_move;
    int total =
        *history_butterfly(node->history, board, cell, us) * HISTORY_WEIGHT +
        *history_butterfly(node->history, board, cell, stone_opponent(us)) * THEIR_HISTORY_WEIGHT +
        *history_context(node, cell, AFTER_LAST) * AFTER_LAST_WEIGHT +
        *history_context(node, cell, AFTER_BEFORE) * AFTER_BEFORE_WEIGHT +
        *history_context(node, cell, WITH_LINES) * WITH_LINES_WEIGHT;
    return total / MAX_HISTORY + (cell == node->killer) * KILLER_BONUS +
           (cell == *node->counter) * COUNTER_BONUS;
}

// `best` reached beta, after the `tried` moves had failed to.
void history_reward(History *history, const Board *board, int depth, Cell best, const Cell *tried,
                    int count);

#endif
