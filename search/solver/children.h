// The moves of a node of the proof-number search, and what is known or guessed about each.
#ifndef SEARCH_SOLVER_CHILDREN_H
#define SEARCH_SOLVER_CHILDREN_H

#include "search/solver/proof_table.h"
#include "search/worker.h"

enum { MAX_CHILDREN = 32, COST_BIT = 64 };

typedef struct {
    Cell move;
    bool fresh;  // never looked at, so that its cost is a guess
    int penalty; // in COST_BIT to a doubling of its cost
    Standing standing;
} Child;

typedef struct {
    int count;
    Child items[MAX_CHILDREN];
} Children;

// Multiplies by 2 ^ (bits / COST_BIT). The result is from 1 to HOPELESS - 1, unless the cost is
// HOPELESS.
ProofNumber cost_scale(ProofNumber cost, int bits);

// The attacker's likeliest moves. With `threats_only`, those that cannot threaten are left out.
void children_of_attacker(Children *children, Worker *worker, bool threats_only);

// The defender's moves among `open`: all, or the likeliest MAX_CHILDREN. Returns how many are left
// out. Fouls are removed from `open`.
int children_of_defender(Children *children, Worker *worker, CellSet *open);

#endif
