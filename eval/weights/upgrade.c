#include "eval/weights/upgrade.h"

#include "engine/base/bytes.h"

#include <string.h>

// Versions 1 and 2 have one table of shapes, no flanks, and one head, whose first bias goes by
// bucket. Version 1 has no uncertainties either.
enum { VERSION_1_BYTES = 530754, VERSION_2_BYTES = 530886 };

size_t upgrade_body_size(uint32_t version) {
    return version == 1 ? VERSION_1_BYTES : VERSION_2_BYTES;
}

void upgrade_weights(const uint8_t *body, uint32_t version, Weights *weights) {
    size_t outputs = version == 1 ? 1 : OUTPUT_COUNT;
    int16_t biases[BUCKET_COUNT][HIDDEN];
    Head *head = &weights->heads[0];
    const struct {
        void *start;
        size_t size;
    } parts[] = {
        {weights->shapes[SLANT_STRAIGHT], sizeof *weights->shapes},
        {weights->kinds, sizeof weights->kinds},
        {head->first, sizeof head->first},
        {biases, sizeof biases},
        {head->second, sizeof head->second},
        {head->second_bias, sizeof head->second_bias},
        {head->mix, sizeof head->mix},
        {head->mix_bias, sizeof head->mix_bias},
        {weights->convolution, sizeof weights->convolution},
        {head->outputs, outputs * sizeof *head->outputs},
        {head->output_bias, outputs * sizeof *head->output_bias},
    };
    memset(weights, 0, sizeof *weights);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; body += parts[i++].size)
        bytes_get_numbers(body, parts[i].start, parts[i].size);
    memcpy(weights->shapes[SLANT_DIAGONAL], weights->shapes[SLANT_STRAIGHT],
           sizeof *weights->shapes);
    for (int i = 1; i < HEAD_COUNT; i++)
        weights->heads[i] = *head;
    for (int i = 0; i < HEAD_COUNT; i++)
        memcpy(weights->heads[i].first_bias, biases[i / 2], sizeof *biases);
}
