// What the solver knows of a position, kept in the search's table. Proofs are ordinary entries, so
// the solver and the search build on each other's. The rest lies beside them under other keys.
#ifndef SEARCH_SOLVER_PROOF_TABLE_H
#define SEARCH_SOLVER_PROOF_TABLE_H

#include "search/tt.h"

// A proof number: how much work a proof is expected to take.
typedef uint32_t ProofNumber;
enum { HOPELESS = (1 << 28) - 1 };

// A bound on the plies of a win that no game can reach.
enum { ANY_LENGTH = 2 * MAX_POINTS };

// All zeros for a position that has not been looked at.
typedef struct {
    int plies;        // if not 0, the attacker wins within so many
    ProofNumber cost; // otherwise
    Cell move;        // that wins, with the attacker to move; may be NO_CELL
} Standing;

// What is proven, and nothing else: the cost is HOPELESS if the attacker loses.
Standing proof_table_proof(const TranspositionTable *table, uint64_t key, Stone attacker);

// The same, or else the proof-number search's estimate.
Standing proof_table_read(const TranspositionTable *table, uint64_t key, Stone attacker);
void proof_table_write(TranspositionTable *table, uint64_t key, Stone attacker, Standing standing);

// Wins by continuous fours, for the side to move. Writing one also records it as a proof.
Standing proof_table_read_fours(const TranspositionTable *table, uint64_t key);
void proof_table_write_fours(TranspositionTable *table, uint64_t key, Standing win);

// A *refutation* says that the attacker has no win of some sort within so many plies.
typedef enum { REFUTED_LINKED_FOURS, REFUTED_FOURS, REFUTED_ALL } Refuted;

// 0 if there is none on record.
int proof_table_refuted(const TranspositionTable *table, uint64_t key, Stone attacker,
                        Refuted sort);

// The more `nodes` it took, the longer the table keeps it.
void proof_table_refute(TranspositionTable *table, uint64_t key, Stone attacker, Refuted sort,
                        int plies, uint64_t nodes);

#endif
