// One thread's share of a training step: runs the model on samples and gathers its gradient.
#ifndef EVAL_TRAIN_LEARNER_H
#define EVAL_TRAIN_LEARNER_H

#include "eval/train/model.h"
#include "eval/train/samples.h"

// The loss is the value's cross-entropy, plus this much of each policy's and of the doubts' loss.
#define POLICY_WEIGHT 0.25F
#define DOUBT_WEIGHT 0.05F

// Sums over samples.
typedef struct {
    double value_loss;               // less the targets' own entropy, so that 0 is perfect
    double policy_loss, glance_loss; // with the convolution, and without
    double doubt_loss;               // the quantile loss, in logits
    int64_t samples, policy_samples, policy_hits;
} Tally;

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

void tally_add(Tally *total, Tally part);

#endif
