// The complete search by continuous fours. Unlike the one at the leaves it tries every four, and
// to any length, so it finds such a win however unlikely its moves look.
#ifndef SEARCH_SOLVER_FOURS_H
#define SEARCH_SOLVER_FOURS_H

#include "search/solver/proof_table.h"
#include "search/worker.h"

// For the side to move; short wins first. The cost is HOPELESS when there is no such win.
Standing fours_search(Worker *worker);

#endif
