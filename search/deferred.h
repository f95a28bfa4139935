// The moves that a node searches, in their order. A move that another thread is searching waits
// until the others are done, by when its result is usually in the table.
#ifndef SEARCH_DEFERRED_H
#define SEARCH_DEFERRED_H

#include "search/movepick.h"
#include "search/pruning.h"

enum { MAX_DEFERRED = 32 };

// A move keeps the rank that the picker gave it, however long it waits.
typedef struct {
    Cell cell;
    int number; // from 1
    int gap;    // how far its score is below the best move's
} RankedMove;

typedef struct {
    MovePicker picker;
    bool closed; // nothing more comes from the picker
    int picked;
    int deferred_count, deferred_done;
    RankedMove deferred[MAX_DEFERRED];
} MoveQueue;

static inline void queue_init(MoveQueue *queue, const Node *node, Cell excluded) {
    movepick_init(&queue->picker, node->ply, node->depth, find_widest_gap(node), node->entry.move,
                  excluded);
    queue->closed = false;
    queue->picked = queue->deferred_count = queue->deferred_done = 0;
}

// Every thread needs the result of a node's first move, and of its second too where a cut is
// expected. The shallowest nodes are not worth sharing out.
static inline bool queue_shares(const Worker *worker, const Node *node, RankedMove ranked) {
    return worker->search->shared && ranked.number > 1 + node->cut && node->depth >= PLY;
}

// Returns false at the end. No move is pruned while `desperate`, that is, while all so far lose.
static inline bool queue_next(MoveQueue *queue, Worker *worker, const Node *node, bool desperate,
                              RankedMove *ranked) {
    MovePicker *picker = &queue->picker;
    // Waiting moves come before the picker's less likely stages.
    while (!queue->closed &&
           (queue->deferred_done == queue->deferred_count || picker->key_count > 0)) {
        Cell cell = movepick_next(picker, worker, desperate);
        *ranked = (RankedMove){cell, ++queue->picked, picker->gap};
        if (cell == NO_CELL ||
            (!desperate && !node->forced && late_move_pruning_applies(node, ranked->number)))
            queue->closed = true;
        else if (queue_shares(worker, node, *ranked) && queue->deferred_count < MAX_DEFERRED &&
                 busy_contains(&worker->search->busy, board_key_after(&worker->board, cell)))
            queue->deferred[queue->deferred_count++] = *ranked;
        else
            return true;
    }
    if (queue->deferred_done == queue->deferred_count)
        return false;
    *ranked = queue->deferred[queue->deferred_done++];
    return true;
}

#endif
