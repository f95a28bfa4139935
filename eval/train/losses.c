#include "eval/train/losses.h"

#include "eval/evaluator.h"
#include "eval/train/floats.h"

#include <math.h>

// Returns the cross-entropy of one of the two policies, and gives its slope for each move.
static float judge_logits(const Sample *sample, const float *logits, float *slopes, int *top) {
    // Hopeless moves are most of the work, and are left out. That must happen before the shares are
    // taken: slopes that do not add up to zero make the biases drift without end.
    const float hopeless = -9;
    EACH (m, sample->move_count)
        *top = logits[m] > logits[*top] ? m : *top;
    float total = 0;
    EACH (m, sample->move_count) {
        float gap = logits[m] - logits[*top];
        total += slopes[m] = gap > hopeless ? expf(gap) : 0;
    }
    EACH (m, sample->move_count)
        slopes[m] *= POLICY_WEIGHT / total;
    slopes[sample->best] -= POLICY_WEIGHT;
    return logf(total) + logits[*top] - logits[sample->best];
}

void losses_judge_policies(const Sample *sample, Policy *fast_policy, Policy *full_policy,
                           Losses *tally) {
    int top = 0;
    tally->fast_policy_loss += judge_logits(sample, fast_policy->logits, fast_policy->slopes, &top);
    tally->policy_loss += judge_logits(sample, full_policy->logits, full_policy->slopes, &top);
    tally->policy_hits += top == sample->best;
    tally->policy_samples++;
}

// Tallies the value's loss, and returns its slope.
static float judge_value(Losses *tally, double logit, double target) {
    double loss = fmax(logit, 0) + log1p(exp(-fabs(logit))) - logit * target;
    if (target > 0 && target < 1)
        loss += target * log(target) + (1 - target) * log(1 - target);
    tally->value_loss += loss;
    tally->samples++;
    return (float)(1 / (1 + exp(-logit)) - target);
}

// The value less its fall, and plus its rise, are fitted as quantiles of the search's score.
// Tallies their loss, and adds to the outputs' slopes.
static void judge_uncertainties(Losses *tally, const float *outputs, float score, float *slopes) {
    const float tail = 1.0F / 6;
    const float farthest = 4;
    float change = fmaxf(-farthest, fminf(score - outputs[OUTPUT_VALUE], farthest));
    for (int out = OUTPUT_DOWN; out <= OUTPUT_UP; out++) {
        float sign = out == OUTPUT_DOWN ? -1 : 1;
        float uncertainty = outputs[out] * UNCERTAINTY_PER_UNIT + MAX_UNCERTAINTY / 2.0F;
        float reach = (float)LEAST_UNCERTAINTY_POINTS / VALUE_SCALE *
                      exp2f(fminf(uncertainty, 2 * MAX_UNCERTAINTY) / UNCERTAINTY_PER_DOUBLING);
        float excess = sign * change - reach;
        float weight = excess > 0 ? 1 - tail : -tail;
        tally->uncertainty_loss += weight * excess;
        slopes[out] = -UNCERTAINTY_WEIGHT * weight * reach * logf(2) * UNCERTAINTY_PER_UNIT /
                      UNCERTAINTY_PER_DOUBLING;
        if (fabsf(change) < farthest)
            slopes[OUTPUT_VALUE] -= UNCERTAINTY_WEIGHT * weight * sign;
    }
}

void losses_judge_outputs(const Sample *sample, const float outputs[OUTPUT_COUNT],
                          float slopes[OUTPUT_COUNT], Losses *tally) {
    slopes[OUTPUT_VALUE] = judge_value(tally, outputs[OUTPUT_VALUE], sample->points);
    judge_uncertainties(tally, outputs, sample->score, slopes);
}

void losses_add(Losses *total, Losses part) {
    total->value_loss += part.value_loss;
    total->policy_loss += part.policy_loss;
    total->fast_policy_loss += part.fast_policy_loss;
    total->uncertainty_loss += part.uncertainty_loss;
    total->samples += part.samples;
    total->policy_samples += part.policy_samples;
    total->policy_hits += part.policy_hits;
    EACH (unit, FIRST_UNITS)
        total->firings[unit] += part.firings[unit];
}
