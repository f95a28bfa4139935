// Replays the proof of one position, the *model*, in another that is much like it. Most defences
// change little, so this refutes them without evaluating anything. Every reply is tried afresh:
// the model only suggests the attacker's moves, and only proofs made of threats can be replayed.
#ifndef SEARCH_SOLVER_REPLAY_H
#define SEARCH_SOLVER_REPLAY_H

#include "search/worker.h"

typedef struct {
    uint64_t key; // with the attacker to move
    // The model before the defender's last move. If that was a four which the model never met, the
    // attacker blocks it and carries on as if neither had been played.
    uint64_t earlier_key;
} Model;

// The attacker is to move. Returns the plies to the five, or 0, and records what it proves.
// A `zone` that is not NULL gains the proof's zone.
int replay_proof(Worker *worker, Model model, CellSet *zone);

#endif
