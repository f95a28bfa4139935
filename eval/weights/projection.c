#include "eval/weights/projection.h"

#include <stdlib.h>

// The least step with which the bytes of one output keep within MOST_BYTE_WEIGHT. Each of a word's
// weights may gain a half by rounding.
static int find_step(const int weights[CHANNELS]) {
    int sums[2][2] = {{0}}; // by word and sign
    int most = 0;
    for (int input = 0; input < CHANNELS; input++)
        most = max_int(most, sums[input / 2 % 2][weights[input] < 0] += abs(weights[input]));
    return most / (MOST_BYTE_WEIGHT - CHANNELS / 4) + 1;
}

static void round_to_bytes(Projection *layer, const ExactProjection *weights, int half,
                           int output) {
    int exact[CHANNELS];
    for (int input = 0; input < CHANNELS; input++)
        exact[input] = clamp_int(weights->words[half][input / 2][output][input % 2],
                                 -MAX_PROJECTION_WEIGHT, MAX_PROJECTION_WEIGHT) *
                       (1 << 15) / COARSE_SCALE;
    int step = find_step(exact);
    layer->steps[half][output][0] = layer->steps[half][output][1] = (int16_t)step;
    for (int input = 0; input < CHANNELS; input++) {
        int byte = (exact[input] + (exact[input] < 0 ? -step : step) / 2) / step;
        layer->bytes[half][input / 4][output][input % 4] = (int8_t)byte;
        layer->words[half][input / 2][output][input % 2] = (int16_t)(byte * step);
        layer->offsets[output] += half * BYTE_OFFSET * byte * step;
    }
}

void projection_round(Projection *layer, const ExactProjection *weights) {
    *layer = (Projection){0};
    for (int half = 0; half < 2; half++)
        for (int output = 0; output < HIDDEN; output++)
            round_to_bytes(layer, weights, half, output);
}
