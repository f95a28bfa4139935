// One thread's share of a training step: runs the model on samples and gathers its gradient.
#ifndef EVAL_TRAIN_LEARNER_H
#define EVAL_TRAIN_LEARNER_H

#include "eval/train/losses.h"
#include "eval/train/model.h"

typedef struct Learner Learner;

// NULL when out of memory.
Learner *learner_create(void);
void learner_destroy(Learner *learner);

// Starts a batch, during which the model must not change. With a `gradient`, the batch's is added
// to it; it is complete after learner_finish.
void learner_begin(Learner *learner, const Model *model, Model *gradient);

// Quickest when the samples of a rule come together. Returns the value as a logit. `logits`, which
// may be NULL, gets one for each of the sample's moves.
float learner_add(Learner *learner, const Sample *sample, float *logits);

Tally learner_finish(Learner *learner);

#endif
