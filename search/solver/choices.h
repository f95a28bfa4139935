// The moves of a node of the proof-number search, and what is known or guessed about each.
#ifndef SEARCH_SOLVER_CHOICES_H
#define SEARCH_SOLVER_CHOICES_H

#include "search/solver/ledger.h"
#include "search/worker.h"

enum { MAX_CHOICES = 32, COST_BIT = 64 };

typedef struct {
    Cell move;
    bool fresh;  // never looked at, so that its cost is a guess
    int penalty; // in COST_BIT to a doubling of its cost
    Standing standing;
} Choice;

typedef struct {
    int count;
    Choice items[MAX_CHOICES];
} Choices;

// Multiplies by 2 ^ (bits / COST_BIT). The result is from 1 to HOPELESS - 1, unless the cost is
// HOPELESS.
Cost cost_scale(Cost cost, int bits);

// The attacker's likeliest moves. With `threats_only`, those that cannot threaten are left out.
void choices_of_attacker(Choices *choices, Worker *worker, bool threats_only);

// The defender's moves among `open`: all, or the likeliest MAX_CHOICES. Returns how many are left
// out. Fouls are removed from `open`.
int choices_of_defender(Choices *choices, Worker *worker, CellSet *open);

#endif
