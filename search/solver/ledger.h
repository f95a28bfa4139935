// What the solver knows of a position, kept in the search's table. Proofs are ordinary entries, so
// the solver and the search build on each other's. Estimates lie beside them under another key.
#ifndef SEARCH_SOLVER_LEDGER_H
#define SEARCH_SOLVER_LEDGER_H

#include "search/table.h"

// A proof number: how much work a proof is expected to take.
typedef uint32_t Cost;
enum { HOPELESS = (1 << 28) - 1 };

// All zeros for a position that has not been looked at.
typedef struct {
    int plies; // if not 0, the attacker wins within so many
    Cost cost; // otherwise
    Cell move; // that wins, with the attacker to move; may be NO_CELL
} Standing;

Standing ledger_read(const Table *table, uint64_t key, Stone attacker);
void ledger_write(Table *table, uint64_t key, Stone attacker, Standing standing);

#endif
