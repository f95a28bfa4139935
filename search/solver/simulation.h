// Simulation: replays the proof of one position, the *twin*, in another that is much like it. Most
// defences change little, so this refutes them without evaluating anything. Every reply is tried
// afresh: the twin only suggests the attacker's moves, and only proofs made of threats can be
// replayed.
#ifndef SEARCH_SOLVER_SIMULATION_H
#define SEARCH_SOLVER_SIMULATION_H

#include "search/worker.h"

typedef struct {
    uint64_t key; // with the attacker to move
    // The twin before the defender's last move. If that was a four which the twin never met, the
    // attacker blocks it and carries on as if neither had been played.
    uint64_t earlier_key;
} Twin;

// The attacker is to move. Returns the plies to the five, or 0, and records what it proves.
// A `zone` that is not NULL gains the proof's zone.
int simulate_proof(Worker *worker, Twin twin, CellSet *zone);

#endif
