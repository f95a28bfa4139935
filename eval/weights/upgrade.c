#include "eval/weights/upgrade.h"

#include "engine/base/bytes.h"

#include <string.h>

// Versions 1 to 3 have no regions, so their heads have fewer inputs and one mix. Their first layer
// is one block.
enum { OLD_FIRST_BYTES = sizeof(int16_t) * REGION_INPUTS_AT * HIDDEN };
enum { OLD_BIAS_BYTES = sizeof(int16_t) * HIDDEN, OLD_SQUARE_BYTES = OLD_BIAS_BYTES * HIDDEN };

size_t upgrade_body_size(uint32_t version) {
    static const size_t SIZES[] = {530754, 530886, 1127296, 1459400};
    return SIZES[version - 1];
}

static void take(const uint8_t **body, void *numbers, size_t size) {
    bytes_get_numbers(*body, numbers, size);
    *body += size;
}

static void take_second_and_mix(const uint8_t **body, Head *head) {
    take(body, head->second, OLD_SQUARE_BYTES);
    take(body, head->second_bias, sizeof head->second_bias);
    for (int other = 0; other < 2; other++)
        take(body, head->mix[MIX_BOARD][other], OLD_SQUARE_BYTES);
    take(body, head->mix_bias[MIX_BOARD], sizeof *head->mix_bias);
}

// These have one table of shapes, no flanks, and one head, whose first bias goes by bucket.
// Version 1 has no uncertainties either.
static void read_version_1_or_2(const uint8_t *body, size_t outputs, Weights *weights) {
    int16_t biases[BUCKET_COUNT][HIDDEN];
    Head *head = &weights->heads[0];
    take(&body, weights->shapes[SLANT_STRAIGHT], sizeof *weights->shapes);
    take(&body, weights->kinds, sizeof weights->kinds);
    take(&body, head->first, OLD_FIRST_BYTES);
    take(&body, biases, sizeof biases);
    take_second_and_mix(&body, head);
    take(&body, weights->convolution, sizeof weights->convolution);
    take(&body, head->outputs, outputs * sizeof *head->outputs);
    take(&body, head->output_bias, outputs * sizeof *head->output_bias);
    memcpy(weights->shapes[SLANT_DIAGONAL], weights->shapes[SLANT_STRAIGHT],
           sizeof *weights->shapes);
    for (int i = 1; i < HEAD_COUNT; i++)
        weights->heads[i] = *head;
    for (int i = 0; i < HEAD_COUNT; i++)
        memcpy(weights->heads[i].first_bias, biases[i / 2], sizeof *biases);
}

static void read_version_3(const uint8_t *body, Weights *weights) {
    take(&body, weights, offsetof(Weights, projection));
    for (Head *head = weights->heads; head < weights->heads + HEAD_COUNT; head++) {
        take(&body, head->first, OLD_FIRST_BYTES);
        take(&body, head->first_bias, OLD_BIAS_BYTES);
        take_second_and_mix(&body, head);
        take(&body, head->outputs, sizeof head->outputs);
        take(&body, head->output_bias, sizeof head->output_bias);
    }
}

void upgrade_weights(const uint8_t *body, uint32_t version, Weights *weights) {
    memset(weights, 0, sizeof *weights);
    if (version == 4) // it lacks only the quadrants
        take(&body, weights, offsetof(Weights, quadrants));
    else if (version == 3)
        read_version_3(body, weights);
    else
        read_version_1_or_2(body, version == 1 ? 1 : OUTPUT_COUNT, weights);
}
