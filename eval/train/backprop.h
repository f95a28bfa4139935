// One thread's share of a training step: runs the model on samples and gathers its gradient.
#ifndef EVAL_TRAIN_BACKPROP_H
#define EVAL_TRAIN_BACKPROP_H

#include "eval/train/losses.h"
#include "eval/train/parameters.h"

typedef struct Backprop Backprop;

// NULL when out of memory.
Backprop *backprop_create(void);
void backprop_destroy(Backprop *backprop);

// Whether to round the tiles' sums as the kernels do. At first they are exact.
void backprop_round_tiles(Backprop *backprop, bool rounds);

// Starts a batch, during which the model must not change. With a `gradient`, the batch's is added
// to it; it is complete after backprop_finish.
void backprop_begin(Backprop *backprop, const Parameters *model, Parameters *gradient);

// Quickest when the samples of a rule come together. Returns the value as a logit. `logits`, which
// may be NULL, gets one for each of the sample's moves.
float backprop_add(Backprop *backprop, const Sample *sample, float *logits);

Losses backprop_finish(Backprop *backprop);

#endif
