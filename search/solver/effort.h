// What a call of the solver may spend, and has spent.
#ifndef SEARCH_SOLVER_EFFORT_H
#define SEARCH_SOLVER_EFFORT_H

#include "search/resources.h"

typedef struct {
    Brain *brain;
    BrainLimits limits; // `nodes` is never 0
    uint64_t nodes;     // spent so far
    const char *shortage;
    // The table is sized for so many nodes, which grow from the least to the most as they are
    // spent.
    uint64_t table_nodes, least_table_nodes, most_table_nodes;
} Effort;

// False when there is no memory to search in. With `keeps_proof` the table starts large, since
// growing would lose what the proof's writer needs.
bool effort_begin(Effort *effort, Brain *brain, Rule rule, const BrainLimits *limits,
                  bool keeps_proof);

bool effort_is_spent(const Effort *effort);

// The limits for a part of the work that takes at most `nodes`.
BrainLimits effort_allot(const Effort *effort, uint64_t nodes);

// Call before each round of work.
void effort_size_table(Effort *effort);

// Allows a little more than the limits, once, to write out the lines of what is proven.
void effort_extend(Effort *effort);

#endif
