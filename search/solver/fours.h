// The complete search by continuous fours. Unlike the one at the leaves it tries every four, and
// to any length, so it finds such a win however unlikely its moves look.
#ifndef SEARCH_SOLVER_FOURS_H
#define SEARCH_SOLVER_FOURS_H

#include "search/solver/proof_table.h"
#include "search/worker.h"

// Looks for a win for the side to move within so many plies, or ANY_LENGTH, whose first move is
// not barred. It gives up after `nodes` more nodes or when the worker stops, and a later call goes
// on from what the table has kept. The cost is HOPELESS when there is no such win. A win is
// recorded in the table too; it is the shortest if that was cheap to find.
Standing fours_search(Worker *worker, const CellSet *barred, int within, uint64_t nodes);

#endif
