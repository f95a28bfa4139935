#include "eval/nnue/network.h"

#include "engine/os/memory.h"
#include "eval/weights/projection.h"

#include <stdlib.h>
#include <string.h>

static void add_channels(int16_t *restrict sum, const int16_t *a, const int16_t *b) {
    for (int channel = 0; channel < CHANNELS; channel++)
        sum[channel] = (int16_t)(a[channel] + b[channel]);
}

// Lays out a pair of own and other channels, with `colour`'s as the own.
static void arrange(Channels *row, const int16_t pair[2][CHANNELS], Stone colour) {
    for (unsigned other = 0; other < 2; other++)
        memcpy(row->lanes + (colour ^ other) * CHANNELS, pair[other], sizeof *pair);
}

static void fold_rows(Network *network, const Patterns *patterns, Stone colour) {
    static const int16_t NO_KINDS[CHANNELS] = {0};
    const Weights *weights = network->weights;
    int seen[INNER_SIDES];
    bool blank[INNER_SIDES];
    for (int side = 0; side < INNER_SIDES; side++) {
        seen[side] = side_seen_by(side, colour);
        blank[side] = side_is_blank(side);
    }
    int bucket = bucket_of(patterns->rule, colour);
    for (int i = 0; i < patterns->pattern_count; i++) {
        const uint8_t *sides = patterns->patterns[i].sides;
        const uint8_t *kinds = patterns->patterns[i].kinds;
        int shape = shape_row(seen[sides[0]], seen[sides[1]]);
        const int16_t *kind = blank[sides[0]] && blank[sides[1]]
                                  ? NO_KINDS
                                  : weights->kinds[bucket][kinds[colour]][kinds[!colour]];
        for (int slant = 0; slant < SLANT_COUNT; slant++)
            add_channels(network->rows[i * SLANT_COUNT + slant].lanes + colour * CHANNELS,
                         weights->shapes[slant][shape], kind);
    }
}

static void arrange_quadrants(QuadrantRows *rows, const Weights *weights, Stone colour) {
    for (uint64_t places = QUADRANT_PLACES; places; places &= places - 1)
        rows->sightings[colour][lowest_bit(places)] = quadrant_sighting(lowest_bit(places), colour);
    for (int ring = 0; ring < FLANK_RINGS; ring++)
        arrange(&rows->flanks[1 + 2 * ring + colour], weights->flanks[ring], colour);
    for (int number = 1; number < QUADRANT_NUMBERS; number++) {
        const int16_t *restrict words =
            weights->quadrants[quadrant_row(quadrant_seen_by(number, colour))];
        int8_t *restrict bytes = rows->quadrants[number].lanes + colour * CHANNELS;
        for (int channel = 0; channel < CHANNELS; channel++)
            bytes[channel] = (int8_t)clamp_int(words[channel], INT8_MIN, INT8_MAX);
    }
}

Network *network_create(const Weights *weights, Rule rule, const Kernels *kernels) {
    Patterns *patterns = patterns_create(rule);
    if (!patterns)
        return NULL;
    size_t bytes =
        sizeof(Network) + (size_t)patterns->pattern_count * SLANT_COUNT * sizeof(Channels);
    Network *network = os_pages_alloc(bytes);
    if (!network) {
        free(patterns);
        return NULL;
    }
    network->patterns = patterns;
    network->weights = weights;
    network->kernels = kernels;
    network->bytes = bytes;
    for (Stone colour = BLACK; colour <= WHITE; colour++) {
        fold_rows(network, patterns, colour);
        for (int part = 0; part < CONVOLUTION_PARTS; part++)
            arrange(&network->convolution[colour][part], weights->convolution[part], colour);
        arrange_quadrants(&network->quadrant_rows, weights, colour);
    }
    projection_round(&network->projection, &weights->projection);
    // Never positive, so that a region without stones adds nothing and need not be visited.
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        network->region_bias.lanes[lane] =
            (int16_t)clamp_int(weights->region_bias[lane % CHANNELS], LEAST_REGION_BIAS, 0);
    return network;
}

void network_destroy(Network *network) {
    if (!network)
        return;
    free(network->patterns);
    os_pages_free(network, network->bytes);
}

const Patterns *network_patterns(const Network *network) {
    return network->patterns;
}

unsigned network_flags(const Board *board) {
    unsigned flags = 0;
    for (unsigned other = 0; other < 2; other++) {
        const CellSet *sets = &board->threat_cells[board->to_move ^ other][THREAT_DOUBLE_THREE];
        for (unsigned i = 0; i < FLAG_INPUTS / 2; i++)
            flags |= (unsigned)(sets[i].used != 0) << (other * FLAG_INPUTS / 2 + i);
    }
    return flags;
}
