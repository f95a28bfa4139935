// The weights, arranged for play under one rule. Constant once built, so threads share it.
#ifndef EVAL_NNUE_NETWORK_H
#define EVAL_NNUE_NETWORK_H

#include "eval/model.h"
#include "eval/weights/weights.h"

struct Network {
    Patterns *patterns;
    const Weights *weights;
    const Kernels *kernels;
    size_t bytes;
    Channels convolution[2][CONVOLUTION_PARTS]; // by the side to move
    Channels region_bias;
    Projection projection;
    QuadrantRows quadrant_rows;
    Channels rows[]; // by network_row: a shape's row and its kinds' row, added
};

// `weights` must outlive the network. NULL when out of memory.
Network *network_create(const Weights *weights, Rule rule, const Kernels *kernels);
void network_destroy(Network *network);

static inline unsigned network_row(uint16_t pattern, unsigned direction) {
    return pattern * (unsigned)SLANT_COUNT + (unsigned)slant_of(direction);
}

// The number of the head that judges this position.
static inline int network_head(const Board *board) {
    return 2 * bucket_of(board->patterns->rule, board->to_move) +
           board_has(board, stone_opponent(board->to_move), THREAT_OPEN_FOUR);
}

// A bit for each of the FLAG_INPUTS.
unsigned network_flags(const Board *board);

#endif
