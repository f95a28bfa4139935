// Depth-first proof-number search (df-pn). The attacker makes fours, threes and other threats that
// leave few replies, and quiet moves after which such threats would win if the defender passed.
#ifndef SEARCH_SOLVER_DFPN_H
#define SEARCH_SOLVER_DFPN_H

#include "search/solver/proof_table.h"
#include "search/worker.h"

// Works on the worker's position until `attacker`, who need not be the side to move, has a proven
// win, has nothing left to try, has had `nodes` nodes, or the worker stops. The side to move may
// not play the barred moves. A win is recorded in the table too, unless it is owed to that.
Standing dfpn_search(Worker *worker, Stone attacker, const CellSet *barred, uint64_t nodes);

// The same for the side to move, but its first moves share the nodes whatever their costs, so that
// one which the network misjudges gets its part. Threats get the most.
Standing dfpn_sweep(Worker *worker, const CellSet *barred, uint64_t nodes);

#endif
