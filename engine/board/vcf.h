// Victory by continuous fours: the attacker makes a four with every move, so each reply is forced.
#ifndef ENGINE_BOARD_VCF_H
#define ENGINE_BOARD_VCF_H

#include "engine/board/threats.h"

// What the search spends on one leaf, and so what the network need not know.
enum { VCF_LEAF_NODES = 120 };

// A quick search for the leaves. After its first four it follows only fours that build on the
// last one, so it can miss a win, but what it finds is a proof.
typedef struct {
    Board *board;
    int nodes, max_nodes;
} Vcf;

// Returns the plies to the five and sets `move`, or returns 0. The side to move must have no five
// to play.
int vcf_search(Vcf *vcf, int max_fours, Cell *move);

#endif
