#include "eval/kernels/kernels.h"

static int feature(int16_t total) {
    return total < 0 ? 0 : total > MAX_FEATURE ? MAX_FEATURE : total;
}

// The product with a weight in 32768ths, rounded.
static int scale(int value, int weight) {
    return (value * weight + (1 << 14)) >> 15;
}

static int saturate(int value) {
    return clamp_int(value, INT16_MIN, INT16_MAX);
}

// The tiles from `first_tile` on are fresh already.
static void change_cell(Pools *pools, SlotMap *map, unsigned first_tile, int cell, Swap swap) {
    uint16_t *tile = &map->tiles[pools->tile_of[cell]];
    if (*tile < first_tile) {
        pools->tiles[map->free_tile].sum = pools->tiles[*tile].sum;
        *tile = (uint16_t)map->free_tile++;
    }
    const Channels *old = &pools->cells[map->cells[cell]];
    Channels totals;
    for (int lane = 0; lane < ROW_WIDTH; lane++) {
        int total = old->lanes[lane] + swap.added->lanes[lane];
        if (swap.removed)
            total -= swap.removed->lanes[lane];
        if (swap.added_bytes)
            total += swap.added_bytes->lanes[lane] - swap.removed_bytes->lanes[lane];
        totals.lanes[lane] = (int16_t)total;
    }
    Channels *restrict sum = &pools->tiles[*tile].sum;
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        sum->lanes[lane] =
            (int16_t)(sum->lanes[lane] - feature(old->lanes[lane]) + feature(totals.lanes[lane]));
    pools->cells[map->free_cell] = totals;
    map->cells[cell] = (uint16_t)map->free_cell++;
}

static void update(const Update *move, Pools *pools, SlotMap *map) {
    unsigned first_tile = map->free_tile;
    Swap taken = {.removed = &pools->cells[map->cells[move->cell]], .added = &pools->cells[0]};
    change_cell(pools, map, first_tile, move->cell, taken);
    for (uint64_t places = move->places; places; places &= places - 1) {
        const Sighting *sighting = &move->sightings[lowest_bit(places)];
        change_cell(pools, map, first_tile, move->cell + sighting->offset,
                    swap_quadrant(move, sighting));
    }
    for (const Edit *edit = move->edits; edit < move->edits + move->edit_count; edit++)
        change_cell(pools, map, first_tile, edit->cell, swap_line(move, edit));
}

// Weights are by [input / 2][output][input % 2].
static void multiply(const int16_t *inputs, int count, const int16_t *weights,
                     uint32_t *restrict totals) {
    for (int input = 0; input < count; input += 2, weights += 2 * HIDDEN)
        for (int output = 0; output < HIDDEN; output++)
            totals[output] += (uint32_t)(inputs[input] * weights[2 * output]) +
                              (uint32_t)(inputs[input + 1] * weights[2 * output + 1]);
}

static void project(Tile *tiles, const uint16_t *slots, int count, const Projection *layer) {
    for (int i = 0; i < count; i++) {
        Tile *tile = &tiles[slots[i]];
        int16_t inputs[2][CHANNELS];
        for (int lane = 0; lane < CHANNELS; lane++) {
            int black = scale(tile->sum.lanes[lane], COARSE_SCALE);
            int white = scale(tile->sum.lanes[CHANNELS + lane], COARSE_SCALE);
            inputs[0][lane] = (int16_t)(black + white);
            inputs[1][lane] = (int16_t)(black - white);
        }
        uint32_t totals[2][HIDDEN] = {{0}};
        for (int half = 0; half < 2; half++)
            multiply(inputs[half], CHANNELS, (const int16_t *)&layer->words[half], totals[half]);
        for (int lane = 0; lane < ROW_WIDTH; lane++) {
            uint32_t common = totals[0][lane % CHANNELS];
            uint32_t apart = totals[1][lane % CHANNELS];
            int32_t total = (int32_t)(lane < CHANNELS ? common + apart : common - apart);
            tile->projection.lanes[lane] =
                (int16_t)clamp_int(total >> DENSE_SHIFT, -MAX_PROJECTION, MAX_PROJECTION);
        }
    }
}

static void pool(const Tile *tiles, const SlotMap *map, TileBox regions, const Channels *bias,
                 Channels *activities, Channels sums[2]) {
    int totals[2][ROW_WIDTH] = {{0}};
    for (int y = map->box.top; y <= map->box.bottom; y++)
        for (int x = map->box.left; x <= map->box.right; x++)
            for (int lane = 0; lane < ROW_WIDTH; lane++)
                totals[0][lane] += tiles[map->tiles[y * TILE_STRIDE + x]].sum.lanes[lane];
    for (int y = regions.top; y <= regions.bottom; y++) {
        for (int x = regions.left; x <= regions.right; x++) {
            const uint16_t *slot = &map->tiles[y * TILE_STRIDE + x];
            for (int lane = 0; lane < ROW_WIDTH; lane++) {
                int total = bias->lanes[lane] + tiles[slot[0]].projection.lanes[lane] +
                            tiles[slot[1]].projection.lanes[lane] +
                            tiles[slot[TILE_STRIDE]].projection.lanes[lane] +
                            tiles[slot[TILE_STRIDE + 1]].projection.lanes[lane];
                int activity = clamp_int(total, 0, MAX_ACTIVITY);
                activities[y * TILE_STRIDE + x].lanes[lane] = (int16_t)activity;
                totals[1][lane] += scale(activity << ACTIVITY_SHIFT, activity << ACTIVITY_SHIFT);
            }
        }
    }
    for (int i = 0; i < 2; i++)
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            sums[i].lanes[lane] = (int16_t)(min_int(totals[i][lane], UINT16_MAX) >> SUM_SHIFT);
}

static void localise(const Channels *activities, TileBox box, const Channels *context,
                     PolicyMix *mix) {
    for (int y = box.top; y <= box.bottom; y++) {
        for (int tile = y * TILE_STRIDE + box.left; tile <= y * TILE_STRIDE + box.right; tile++) {
            const Channels *region = &activities[tile];
            for (int lane = 0; lane < ROW_WIDTH; lane++) {
                int total = region[0].lanes[lane] + region[-1].lanes[lane] +
                            region[-TILE_STRIDE].lanes[lane] + region[-TILE_STRIDE - 1].lanes[lane];
                mix->tiles[tile].lanes[lane] = (int16_t)saturate(
                    mix->board.lanes[lane] + scale(total << ACTIVITY_SHIFT, context->lanes[lane]));
            }
        }
    }
}

static void dense(const int16_t *inputs, int count, const int16_t *weights, const int16_t *bias,
                  bool activate, int16_t *outputs) {
    uint32_t totals[HIDDEN] = {0};
    multiply(inputs, count, weights, totals);
    for (int output = 0; output < HIDDEN; output++) {
        int total = saturate(saturate((int32_t)totals[output] >> DENSE_SHIFT) + bias[output]);
        outputs[output] = (int16_t)(activate ? clamp_int(total, 0, MAX_HIDDEN) : total);
    }
}

static int32_t weigh_cell(const Pools *pools, const SlotMap *map, const PolicyMix *mix, Cell cell) {
    const Channels *totals = &pools->cells[map->cells[cell]];
    const Channels *weights = &mix->tiles[pools->tile_of[cell]];
    int32_t total = 0;
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        total += feature(totals->lanes[lane]) * weights->lanes[lane];
    return total;
}

static void fast_policy(const Pools *pools, const SlotMap *map, const PolicyMix *mix,
                        const Cell *cells, int count, int32_t *scores) {
    for (int i = 0; i < count; i++)
        scores[i] = weigh_cell(pools, map, mix, cells[i]) >> POLICY_SHIFT;
}

static uint32_t convolve_cell(const Channels *slots, const uint16_t *slot,
                              const Channels *convolution, const Channels *mix) {
    static const int SIDES[] = {-ROW_STRIDE, -1, 1, ROW_STRIDE};
    static const int CORNERS[] = {-ROW_STRIDE - 1, -ROW_STRIDE + 1, ROW_STRIDE - 1, ROW_STRIDE + 1};
    uint32_t total = 0;
    for (int lane = 0; lane < ROW_WIDTH; lane++) {
        int sides = 0;
        int corners = 0;
        for (int i = 0; i < 4; i++) {
            sides += feature(slots[slot[SIDES[i]]].lanes[lane]);
            corners += feature(slots[slot[CORNERS[i]]].lanes[lane]);
        }
        int centre = feature(slots[*slot].lanes[lane]);
        int16_t result = (int16_t)(scale(centre, convolution[CONVOLVE_CENTRE].lanes[lane]) +
                                   scale(sides, convolution[CONVOLVE_SIDES].lanes[lane]) +
                                   scale(corners, convolution[CONVOLVE_CORNERS].lanes[lane]) +
                                   convolution[CONVOLVE_BIAS].lanes[lane]);
        total += (uint32_t)((result > 0 ? result : 0) * mix->lanes[lane]);
    }
    return total;
}

static void full_policy(const Pools *pools, const SlotMap *map, const Channels *convolution,
                        const PolicyMix *mix, const Cell *cells, int count, int32_t *scores) {
    for (int i = 0; i < count; i++) {
        uint32_t total =
            convolve_cell(pools->cells, &map->cells[cells[i]], convolution, &mix->board);
        scores[i] =
            (int32_t)(total + (uint32_t)weigh_cell(pools, map, mix, cells[i])) >> POLICY_SHIFT;
    }
}

const Kernels *kernels_scalar(void) {
    static const Kernels KERNELS = KERNELS_NAMED("scalar");
    return &KERNELS;
}
