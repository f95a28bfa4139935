// Correction history. The network misjudges a local fight in the same way wherever else the two
// players have moved, so the search learns its error by each of the last two moves.
#ifndef SEARCH_CORRECTION_H
#define SEARCH_CORRECTION_H

#include "search/params.h"
#include "search/worker.h"

// The move made `back` plies ago, and the lines that it met. Zero before the root.
static inline uint64_t correction_move_key(const Board *board, int back) {
    if (board->ply < back)
        return 0;
    Cell cell = board->steps[board->ply - back].cell;
    uint64_t patterns = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        patterns = patterns << 13 ^ board_axes(board, cell)[direction].line.pattern;
    return (patterns << 10 ^ cell) * 0x9e3779b97f4a7c15U;
}

// Finds the position's entries, and returns what they add to its evaluation.
static inline int correction_find(Worker *worker, Stack *ss) {
    const Board *board = &worker->board;
    const int weights[CORRECTION_KINDS] = {CORRECT_LAST, CORRECT_BEFORE};
    int total = 0;
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        uint64_t slot = correction_move_key(board, kind + 1) >> (64 - CORRECTION_BITS);
        ss->corrections[kind] = &worker->history.corrections[kind][board->to_move][slot];
        total += *ss->corrections[kind] * weights[kind];
    }
    return total / MAX_HISTORY;
}

// A search of `depth` found the position to be worth `error` more than its corrected evaluation.
static inline void correction_update(const Stack *ss, int error, int depth) {
    int bonus = clamp_int(error, -CORRECT_MOST_ERROR, CORRECT_MOST_ERROR) *
                (CORRECT_BASE + CORRECT_PER_PLY * depth / PLY) / 16;
    bonus = clamp_int(bonus, -MAX_HISTORY / 2, MAX_HISTORY / 2);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        history_nudge(ss->corrections[kind], bonus);
}

#endif
