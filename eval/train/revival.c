#include "eval/train/revival.h"

#include "engine/base/random.h"
#include "eval/train/floats.h"

// The most that a half's weight differs from the whole's, as a share of it.
static const double SPREAD = 0.4;

static float *input_weight(Layers *head, int input, int unit) {
    return &head->first[unit / HIDDEN][input][unit % HIDDEN];
}

static void halve(float *whole, float *half, int count) {
    EACH (i, count)
        half[i] = whole[i] /= 2;
}

static void split_unit(Layers *head, int busy, int idle) {
    EACH (input, HEAD_INPUTS)
        *input_weight(head, input, idle) = *input_weight(head, input, busy);
    head->first_bias[idle] = head->first_bias[busy];
    halve(head->second[busy], head->second[idle], HIDDEN);
    EACH (part, MIX_COUNT)
        halve(head->mix[part][busy], head->mix[part][idle], ROW_WIDTH);
}

// The two changes are opposite, so they cancel wherever both halves fire.
static void part_halves(Layers *head, int one, int other, Random *random) {
    EACH (input, HEAD_INPUTS) {
        float change =
            *input_weight(head, input, one) * (float)(SPREAD * (2 * random_fraction(random) - 1));
        *input_weight(head, input, one) += change;
        *input_weight(head, input, other) -= change;
    }
}

int revival_split_units(Parameters *model, const Losses *survey, uint64_t seed) {
    NamedParameters *p = &model->named;
    Random random = {seed};
    bool is_idle[FIRST_UNITS];
    double load[FIRST_UNITS]; // its firings, which a split shares between the halves
    EACH (unit, FIRST_UNITS) {
        is_idle[unit] = survey->firings[unit] * IDLE_ODDS < survey->samples;
        load[unit] = is_idle[unit] ? 0 : (double)survey->firings[unit];
    }
    int count = 0;
    EACH (idle, FIRST_UNITS) {
        int busy = 0;
        EACH (unit, FIRST_UNITS)
            busy = load[unit] > load[busy] ? unit : busy;
        if (!is_idle[idle] || load[busy] == 0)
            continue;
        EACH (head, HEAD_COUNT)
            split_unit(&p->own[head].named, busy, idle);
        split_unit(&p->shared.named, busy, idle);
        part_halves(&p->shared.named, busy, idle, &random);
        load[idle] = load[busy] /= 2;
        count++;
    }
    return count;
}
