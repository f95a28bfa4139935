// Sets all of a brain's workers on one position. They share only the table and the busy table.
#ifndef SEARCH_THREADS_H
#define SEARCH_THREADS_H

#include "search/resources.h"

// The brain's resources must be prepared.
void threads_plan(Brain *brain, Search *search, const Position *position, const BrainLimits *limits,
                  int64_t start_us);

// Runs `work` on every worker, from the root, until the first worker returns from it. Returns how
// many took part.
int threads_run(Brain *brain, Search *search, void (*work)(Worker *worker));

// Of the first `count` workers, which have run `deepen`, the one whose lines are the answer.
Worker *threads_choose(const Brain *brain, int count);

#endif
