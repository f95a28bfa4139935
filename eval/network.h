// The weights, arranged for play under one rule. Constant once built, so threads share it.
#ifndef EVAL_NETWORK_H
#define EVAL_NETWORK_H

#include "engine/game/board.h"
#include "eval/weights.h"

typedef struct {
    const Weights *weights;
    const Kernels *kernels;
    size_t bytes;
    Row convolution[2][CONVOLUTION_PARTS]; // by the side to move
    Row rows[];                            // by pattern: its shape's row and its kinds' row, added
} Network;

// `weights` must outlive the network. NULL when out of memory.
Network *network_create(const Weights *weights, const Patterns *patterns, const Kernels *kernels);
void network_destroy(Network *network);

// A bit for each of the FLAG_INPUTS.
unsigned network_flags(const Board *board);

#endif
