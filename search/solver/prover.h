// The solver's methods in one call, for the main search to use between its depths.
#ifndef SEARCH_SOLVER_PROVER_H
#define SEARCH_SOLVER_PROVER_H

#include "search/solver/proof_table.h"
#include "search/worker.h"

// Looks for a win for the side to move on the worker's board whose first move is not barred, and
// that takes at most `within` plies unless that is 0. The game must not be over. It gives up after
// about `nodes` nodes, which does not stop the worker, and a later call goes on from what the table
// has kept. The cost is HOPELESS when it is proven that there is no such win. A win need not be the
// shortest: ask again with fewer plies.
Standing prover_search(Worker *worker, const CellSet *barred, int within, uint64_t nodes);

#endif
