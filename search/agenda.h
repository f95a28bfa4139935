// The moves that a node searches, in their order. A move that another thread is searching waits
// until the others are done, by when its result is usually in the table.
#ifndef SEARCH_AGENDA_H
#define SEARCH_AGENDA_H

#include "search/picker.h"
#include "search/selection.h"

enum { MAX_WAITING = 32 };

// A move keeps the rank that the picker gave it, however long it waits.
typedef struct {
    Cell cell;
    int number; // from 1
    int gap;    // how far its score is below the best move's
} Choice;

typedef struct {
    Picker picker;
    bool closed; // nothing more comes from the picker
    int picked;
    int waiting_count, waiting_done;
    Choice waiting[MAX_WAITING];
} Agenda;

static inline void agenda_init(Agenda *agenda, const Node *node, Cell excluded) {
    picker_init(&agenda->picker, node->ply, node->depth, node->entry.move, excluded);
    agenda->closed = false;
    agenda->picked = agenda->waiting_count = agenda->waiting_done = 0;
}

// Every thread needs the result of a node's first move, and of its second too where a cut is
// expected. The shallowest nodes are not worth sharing out.
static inline bool agenda_shares(const Worker *worker, const Node *node, Choice choice) {
    return worker->search->shared && choice.number > 1 + node->cut && node->depth >= PLY;
}

// Returns false at the end. No move is pruned while `desperate`, that is, while all so far lose.
static inline bool agenda_next(Agenda *agenda, Worker *worker, const Node *node, bool desperate,
                               Choice *choice) {
    Picker *picker = &agenda->picker;
    // Waiting moves come before the picker's less likely stages.
    while (!agenda->closed &&
           (agenda->waiting_done == agenda->waiting_count || picker->key_count > 0)) {
        Cell cell = picker_next(picker, worker, desperate);
        *choice = (Choice){cell, ++agenda->picked, picker->gap};
        if (cell == NO_CELL || (!desperate && !node->forced && is_too_late(node, choice->number)))
            agenda->closed = true;
        else if (agenda_shares(worker, node, *choice) && agenda->waiting_count < MAX_WAITING &&
                 claims_contain(&worker->search->claims, board_key_after(&worker->board, cell)))
            agenda->waiting[agenda->waiting_count++] = *choice;
        else
            return true;
    }
    if (agenda->waiting_done == agenda->waiting_count)
        return false;
    *choice = agenda->waiting[agenda->waiting_done++];
    return true;
}

#endif
