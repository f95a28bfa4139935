// Muon for the dense layers and AdamW for the rest.
#ifndef EVAL_TRAIN_OPTIMISER_H
#define EVAL_TRAIN_OPTIMISER_H

#include "eval/train/parameters.h"

// All zeros, with a model put in, is the start of a run.
typedef struct {
    Parameters model, mean, variance;
    uint32_t steps;
} Optimiser;

// Takes one step down `gradient`, a sum over `samples`, and clears it. Shape rows also decay toward
// `anchor`, which keeps a rare shape close to what the shared rows say of it.
void optimiser_step(Optimiser *optimiser, Parameters *gradient, int64_t samples,
                    const Parameters *anchor, double rate);

#endif
