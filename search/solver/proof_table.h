// What the solver knows of a position, kept in the search's table. Proofs are ordinary entries, so
// the solver and the search build on each other's. Estimates lie beside them under another key.
#ifndef SEARCH_SOLVER_PROOF_TABLE_H
#define SEARCH_SOLVER_PROOF_TABLE_H

#include "search/tt.h"

// A proof number: how much work a proof is expected to take.
typedef uint32_t ProofNumber;
enum { HOPELESS = (1 << 28) - 1 };

// All zeros for a position that has not been looked at.
typedef struct {
    int plies;        // if not 0, the attacker wins within so many
    ProofNumber cost; // otherwise
    Cell move;        // that wins, with the attacker to move; may be NO_CELL
} Standing;

Standing proof_table_read(const TranspositionTable *table, uint64_t key, Stone attacker);
void proof_table_write(TranspositionTable *table, uint64_t key, Stone attacker, Standing standing);

#endif
