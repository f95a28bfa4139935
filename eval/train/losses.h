// How far the model's outputs are from a sample's targets, and which way each should move.
#ifndef EVAL_TRAIN_LOSSES_H
#define EVAL_TRAIN_LOSSES_H

#include "eval/train/samples.h"
#include "eval/weights/weights.h"

// The loss is the value's cross-entropy, plus this much of each policy's and of the uncertainties'
// loss.
#define POLICY_WEIGHT 0.03F
#define UNCERTAINTY_WEIGHT 0.05F

// Sums over samples.
typedef struct {
    double value_loss;                    // less the targets' own entropy, so that 0 is perfect
    double policy_loss, fast_policy_loss; // with the convolution, and without
    double uncertainty_loss;              // the quantile loss, in logits
    int64_t samples, policy_samples, policy_hits;
    int64_t firings[FIRST_UNITS]; // the samples on which each unit of the first layer is above zero
} Losses;

// A policy's logit for each of a sample's moves, and the loss's slope.
typedef struct {
    float logits[MAX_POINTS], slopes[MAX_POINTS];
} Policy;

// Both tally the loss, and set the slopes.
void losses_judge_outputs(const Sample *sample, const float outputs[OUTPUT_COUNT],
                          float slopes[OUTPUT_COUNT], Losses *tally);
void losses_judge_policies(const Sample *sample, Policy *fast_policy, Policy *full_policy,
                           Losses *tally);

void losses_add(Losses *total, Losses part);

#endif
