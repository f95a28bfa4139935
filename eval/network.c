#include "eval/network.h"

#include "engine/os/os.h"

#include <string.h>

static void fold_rows(Network *network, const Patterns *patterns, Stone colour) {
    static const int16_t NO_KINDS[CHANNELS] = {0};
    const Weights *weights = network->weights;
    int seen[INNER_SIDES];
    bool blank[INNER_SIDES];
    for (int side = 0; side < INNER_SIDES; side++) {
        seen[side] = side_seen_by(side, colour);
        blank[side] = side_is_blank(side);
    }
    int party = party_of(patterns->rule, colour);
    for (int i = 0; i < patterns->pattern_count; i++) {
        const uint8_t *sides = patterns->patterns[i].sides;
        const uint8_t *kinds = patterns->patterns[i].kinds;
        const int16_t *shape = weights->shapes[shape_row(seen[sides[0]], seen[sides[1]])];
        const int16_t *kind = blank[sides[0]] && blank[sides[1]]
                                  ? NO_KINDS
                                  : weights->kinds[party][kinds[colour]][kinds[!colour]];
        int16_t *lanes = network->rows[i].lanes + colour * CHANNELS;
        for (int channel = 0; channel < CHANNELS; channel++)
            lanes[channel] = (int16_t)(shape[channel] + kind[channel]);
    }
}

Network *network_create(const Weights *weights, const Patterns *patterns, const Kernels *kernels) {
    size_t bytes = sizeof(Network) + (size_t)patterns->pattern_count * sizeof(Row);
    Network *network = os_pages_alloc(bytes);
    if (!network)
        return NULL;
    network->weights = weights;
    network->kernels = kernels;
    network->bytes = bytes;
    for (Stone colour = BLACK; colour <= WHITE; colour++) {
        fold_rows(network, patterns, colour);
        for (int part = 0; part < CONVOLUTION_PARTS; part++)
            for (unsigned other = 0; other < 2; other++)
                memcpy(network->convolution[colour][part].lanes + (colour ^ other) * CHANNELS,
                       weights->convolution[part][other], CHANNELS * sizeof(int16_t));
    }
    return network;
}

void network_destroy(Network *network) {
    if (network)
        os_pages_free(network, network->bytes);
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
