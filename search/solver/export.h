// Writes out a whole proof. The table holds only part of it, and the checker's zones are not the
// solver's, so this walks the proof as the checker will and proves whatever is missing.
#ifndef SEARCH_SOLVER_EXPORT_H
#define SEARCH_SOLVER_EXPORT_H

#include "engine/game/tree.h"
#include "search/solver/inquiry.h"

// `proof` is the inquiry's win or loss. After success the caller frees the tree.
bool export_proof(Effort *effort, const Inquiry *inquiry, const BrainProof *proof, Tree *tree,
                  Error *error);

#endif
