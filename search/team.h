// Sets all of a brain's workers on one position. They share only the table and their claims.
#ifndef SEARCH_TEAM_H
#define SEARCH_TEAM_H

#include "search/resources.h"

// The brain's resources must be prepared.
void team_plan(Brain *brain, Search *search, const Position *position, const BrainLimits *limits,
               int64_t start_us);

// Runs `work` on every worker, from the root, until the first worker returns from it. Returns how
// many took part.
int team_run(Brain *brain, Search *search, void (*work)(Worker *worker));

// Of the first `count` workers, which have run `deepen`, the one whose lines are the answer.
Worker *team_choose(const Brain *brain, int count);

#endif
