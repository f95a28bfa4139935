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

// The attacker's moves. They are admitted in the order of their scores, a few at first and then one
// whenever all have been looked at, so that none is left out for ever.
typedef struct {
    int count, listed; // admitted, and in all
    ProofNumber guess; // for the move with the best score
    Child items[MAX_POINTS];
} Attacks;

typedef struct {
    int count;
    Child items[MAX_CHILDREN];
} Children;

// Multiplies by 2 ^ (bits / COST_BIT). The result is from 1 to HOPELESS - 1, unless the cost is
// HOPELESS.
ProofNumber cost_scale(ProofNumber cost, int bits);

// With `threats_only`, the moves that cannot threaten are left out. `barred` may be NULL.
void children_of_attacker(Attacks *attacks, Worker *worker, bool threats_only,
                          const CellSet *barred);

// Admits up to `count` more attacks.
void children_admit(Attacks *attacks, Worker *worker, int count);

// Admits attacks up to one that is fresh, if there is one.
void children_widen(Attacks *attacks, Worker *worker);

// Teaches the history that `winner` won, where the other attacks that were tried did not.
void children_reward(const Attacks *attacks, Worker *worker, Cell winner);

// The defender's moves among `open`: all, or the likeliest MAX_CHILDREN. Returns how many are left
// out. Fouls are removed from `open`.
int children_of_defender(Children *children, Worker *worker, CellSet *open);

#endif
