// Between its depths the search lends the solver a share of its nodes. The solver trusts no margin
// and no policy, so with more time every short win comes to light, ours or the opponent's.
#ifndef SEARCH_TACTICS_H
#define SEARCH_TACTICS_H

#include "search/worker.h"

// All zeros at the start of a search.
typedef struct {
    bool no_fours;     // the root has no win by fours
    bool no_short_win; // nor any of five plies
    bool is_shortest;  // the best line's win is proven to be
} Tactics;

// Both follow a depth that took `nodes`. This one looks for a win at the root, or for a shorter
// one than the best line's, and if it finds one makes that the best line.
void tactics_attack(Worker *worker, Tactics *tactics, uint64_t nodes);

// Whether the opponent wins after the best move. The next depth then finds that in the table.
bool tactics_refute(Worker *worker, uint64_t nodes);

#endif
