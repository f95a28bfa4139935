// The search that tries every move of both sides to a fixed number of plies. It leaves out only
// what cannot matter and never passes, so its failures are proofs too, even where having to move
// does harm.
#ifndef SEARCH_SOLVER_EXHAUSTIVE_H
#define SEARCH_SOLVER_EXHAUSTIVE_H

#include "search/solver/proof_table.h"
#include "search/worker.h"

// Looks for a win for the side to move within so many plies, or ANY_LENGTH, whose first move is
// not barred, for `nodes` nodes or until the worker stops. Short wins come first. The cost is
// HOPELESS when there is no such win. A win is recorded in the table too.
Standing exhaustive_search(Worker *worker, const CellSet *barred, int within, uint64_t nodes);

#endif
