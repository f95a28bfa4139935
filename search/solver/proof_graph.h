// A proof while it is being put together: a tree of moves in which transpositions share their
// continuation. It is much smaller than a Tree, and its branches may come in any order.
#ifndef SEARCH_SOLVER_PROOF_GRAPH_H
#define SEARCH_SOLVER_PROOF_GRAPH_H

#include "engine/board/cells.h"
#include "engine/game/tree.h"
#include "engine/proof/zone.h"

// Moves are known by their index, and 0 is none.
typedef struct {
    Cell move;      // NO_CELL for a pass
    uint16_t plies; // of the longest line from it, itself included
    int next;       // the first of the moves that follow
    int sibling;
    int uses;   // in a first move: how many moves lead to it and its siblings
    int number; // in a first move: what they were written under
} ProofMove;

typedef struct ProofSlot ProofSlot;

// All zeros is an empty graph.
typedef struct {
    ProofMove *moves;
    int count, capacity;
    ProofSlot *slots; // a hash table of the positions that are proven
    size_t slot_count, filled;
} ProofGraph;

void proof_graph_free(ProofGraph *graph);

// Adds a move that `next` and its siblings follow. Returns it, or 0 when out of memory or past
// PROOF_MAX_NODES.
int proof_graph_add(ProofGraph *graph, Cell move, int next, Error *error);

// Puts a defence among `first` and its siblings: the longest first, the pass last. Returns the new
// first.
int proof_graph_insert(ProofGraph *graph, int first, int defence);

// Notes the defences of a position and their zone, and finds them again. Only the zone's first
// `height` rows count. Discovery gives 0 for a position that is not known.
bool proof_graph_keep(ProofGraph *graph, uint64_t key, int first, const Zone *zone, int height,
                      Error *error);
int proof_graph_find(const ProofGraph *graph, uint64_t key, Zone *zone, int height);

// Initialises `tree` with the proof whose root is followed by `first`.
void proof_graph_plant(ProofGraph *graph, int first, const Position *position, Stone winner,
                       Tree *tree);

#endif
