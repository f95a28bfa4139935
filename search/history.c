#include "search/history.h"

static void nudge_move(const NodeHistory *node, Cell cell, int depth, int sign) {
    int bonus = min_int(HISTORY_PER_PLY * (depth + PLY) / PLY, MAX_HISTORY / 4);
    history_nudge(history_butterfly(node->history, node->board, cell, node->board->to_move),
                  sign * bonus);
    bonus = min_int(CONTEXT_PER_PLY * (depth + PLY) / PLY, MAX_HISTORY / 2);
    for (int kind = 0; kind < CONTEXT_COUNT; kind++)
        history_nudge(history_context(node, cell, kind), sign * bonus);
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
