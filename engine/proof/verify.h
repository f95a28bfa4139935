// Checks a proof against every legal defence, by the plain rules alone.
#ifndef ENGINE_PROOF_VERIFY_H
#define ENGINE_PROOF_VERIFY_H

#include "engine/formats/notation.h"
#include "engine/game/tree.h"

typedef struct {
    Position position;
    Stone winner; // as claimed; EMPTY if the root is faulty, and the position then means nothing
    int nodes;    // the moves that were checked
    int plies;    // of a valid proof: its longest line
} ProofSummary;

// False, with the first fault and the moves that lead to it, unless the tree proves its claim.
// `origin` is for the points in the error.
bool proof_verify(const Tree *tree, Origin origin, ProofSummary *summary, Error *error);

#endif
