#include "search/history.h"

#include <stdlib.h>

// The entry moves toward MAX_HISTORY on the bonus's side, and so never passes it.
static void nudge(int16_t *entry, int bonus) {
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / MAX_HISTORY);
}

static void nudge_move(const NodeHistory *node, Cell cell, int depth, int sign) {
    int bonus = min_int(HISTORY_PER_PLY * (depth + PLY) / PLY, MAX_HISTORY / 4);
    nudge(history_butterfly(node->history, node->board, cell, node->board->to_move), sign * bonus);
    bonus = min_int(CONTEXT_PER_PLY * (depth + PLY) / PLY, MAX_HISTORY / 2);
    for (int kind = 0; kind < CONTEXT_COUNT; kind++)
        nudge(history_context(node, cell, kind), sign * bonus);
}

void history_reward(History *history, const Board *board, int depth, Cell best, const Cell *tried,
                    int count) {
    NodeHistory node = history_of_node(history, board);
    nudge_move(&node, best, depth, 1);
    for (int i = 0; i < count; i++)
        nudge_move(&node, tried[i], depth, -1);
    history->killers[board->ply] = best;
    *node.counter = best;
}

void history_correct(History *history, const Board *board, int depth, int error) {
    int bonus = clamp_int(error, -CORRECT_MOST_ERROR, CORRECT_MOST_ERROR) *
                (CORRECT_BASE + CORRECT_PER_PLY * depth / PLY) / 16;
    bonus = clamp_int(bonus, -MAX_HISTORY / 2, MAX_HISTORY / 2);
    for (int back = 1; back <= CORRECTED_MOVES; back++)
        nudge(history_correction_entry(history, board, back), bonus);
}
