#include "eval/train/backprop.h"

#include "engine/os/memory.h"
#include "eval/train/factorisation.h"
#include "eval/train/regions.h"

#include <string.h>

static const float FEATURE_LIMIT = (float)MAX_FEATURE / UNIT;
static const float HIDDEN_LIMIT = (float)MAX_HIDDEN / UNIT;
static const float SUM_LIMIT = (float)UINT16_MAX / UNIT;
static const float MIX_LIMIT = (float)INT16_MAX / UNIT;
static const float CONTEXT_LIMIT = (1 << ACTIVITY_SHIFT) / CONTEXT_SCALE;
static const float SUM_SCALE = 1.0F / (1 << SUM_SHIFT);
static const int SIDES[] = {-ROW_STRIDE, -1, 1, ROW_STRIDE};
static const int CORNERS[] = {-ROW_STRIDE - 1, -ROW_STRIDE + 1, ROW_STRIDE - 1, ROW_STRIDE + 1};

struct Backprop {
    Lanes features[CELL_COUNT], slopes[CELL_COUNT]; // the mover's channels, then the opponent's
    Lanes mixes[MIX_COUNT];
    Lanes tile_mixes[TILE_COUNT], tile_mix_slopes[TILE_COUNT];
    Regions regions;
    uint8_t tile_of[CELL_COUNT];
    int width, height; // that `tile_of` is for
    Factorisation folds;
    _Alignas(64) HeadParameters heads[HEAD_COUNT], head_slopes[HEAD_COUNT];
    const Layers *head; // for this sample
    Layers *head_slope;

    Active actives[MAX_POINTS];
    int active_count;
    float inputs[HEAD_INPUTS], first[FIRST_UNITS], second[HIDDEN];
    Policy fast_policy, full_policy;
    const NamedParameters *model;
    NamedParameters *gradient;
    Losses tally;
    float (*learn)(Backprop *backprop, const Sample *sample);
};

static void find_tiles(Backprop *backprop, const Board *board) {
    if (backprop->width != board->width || backprop->height != board->height)
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            backprop->tile_of[cell] = (uint8_t)tile_of_cell(cell, board->width, board->height);
    backprop->width = board->width;
    backprop->height = board->height;
    TileBox box = NO_TILES;
    for (int y = 1; y <= board->height; y++) {
        uint32_t row = board->played_rows[y];
        for (int end = 0; row && end < 2; end++)
            box = tile_box_with(box,
                                (Cell)(y * ROW_STRIDE + (end ? highest_bit(row) : lowest_bit(row))),
                                INNER_REACH, board->width, board->height);
    }
    regions_begin(&backprop->regions, box, board->width, board->height);
}

static void forward_features(Backprop *backprop, const Board *board) {
    find_tiles(backprop, board);
    EACH (a, backprop->active_count) {
        Cell cell = backprop->actives[a].cell;
        Fold *const *folds = backprop->actives[a].folds;
        Lanes features;
        EACH (other, 2) {
            int from = ((int)board->to_move ^ other) * CHANNELS;
            EACH (i, CHANNELS) {
                float total = folds[0]->row.lanes[from + i];
                for (int fold = 1; fold < ACTIVE_FOLDS; fold++)
                    total += folds[fold]->row.lanes[from + i];
                features.lanes[other * CHANNELS + i] = clip(total, FEATURE_LIMIT);
            }
        }
        add_lanes(&backprop->regions.sums[backprop->tile_of[cell]], &features);
        backprop->features[cell] = features;
    }
    Lanes totals[2];
    regions_forward(&backprop->regions, backprop->model, totals);
    EACH (part, 2)
        EACH (i, ROW_WIDTH)
            backprop->inputs[part * REGION_INPUTS_AT + i] =
                SUM_SCALE * clip(totals[part].lanes[i], SUM_LIMIT);
    unsigned flags = network_flags(board);
    EACH (i, FLAG_INPUTS)
        backprop->inputs[ROW_WIDTH + i] = (float)(flags >> i & 1U);
}

static inline void forward_layer(const float *inputs, int count, const float (*weights)[HIDDEN],
                                 const float *bias, float *outputs) {
    memcpy(outputs, bias, HIDDEN * sizeof *bias);
    multiply(inputs, count, weights, outputs);
    EACH (i, HIDDEN)
        outputs[i] = clip(outputs[i], HIDDEN_LIMIT);
}

// As the integer network does. Only absurdly crowded boards get there, so the slopes ignore it.
static inline void saturate(Lanes *mix, float limit) {
    EACH (i, ROW_WIDTH) {
        float value = mix->lanes[i] > -limit ? mix->lanes[i] : -limit;
        mix->lanes[i] = value < limit ? value : limit;
    }
}

static void forward_mixes(Backprop *backprop) {
    const Layers *head = backprop->head;
    EACH (part, MIX_COUNT) {
        Lanes mix;
        memcpy(mix.lanes, head->mix_bias[part], sizeof mix.lanes);
        EACH (i, FIRST_UNITS)
            add_scaled(mix.lanes, head->mix[part][i], backprop->first[i], ROW_WIDTH);
        saturate(&mix, part == MIX_BOARD ? MIX_LIMIT : CONTEXT_LIMIT);
        backprop->mixes[part] = mix;
    }
    EACH_TILE (tile, backprop->regions.tiles) {
        Lanes mix = regions_round(backprop->regions.activities, tile);
        EACH (i, ROW_WIDTH)
            mix.lanes[i] = backprop->mixes[MIX_BOARD].lanes[i] +
                           CONTEXT_SCALE * mix.lanes[i] * backprop->mixes[MIX_CONTEXT].lanes[i];
        saturate(&mix, MIX_LIMIT);
        backprop->tile_mixes[tile] = mix;
        clear(&backprop->tile_mix_slopes[tile]);
    }
}

// What the convolution reads and gives for one move.
typedef struct {
    Lanes sides, corners, result;
} Reading;

static inline Reading convolve(const Lanes *centre, const NamedParameters *model) {
    Reading reading;
    EACH (i, ROW_WIDTH) {
        float sides = centre[SIDES[0]].lanes[i] + centre[SIDES[1]].lanes[i] +
                      centre[SIDES[2]].lanes[i] + centre[SIDES[3]].lanes[i];
        float corners = centre[CORNERS[0]].lanes[i] + centre[CORNERS[1]].lanes[i] +
                        centre[CORNERS[2]].lanes[i] + centre[CORNERS[3]].lanes[i];
        float result = centre->lanes[i] * model->convolution[CONVOLVE_CENTRE][i] +
                       sides * model->convolution[CONVOLVE_SIDES][i] +
                       corners * model->convolution[CONVOLVE_CORNERS][i] +
                       model->convolution[CONVOLVE_BIAS][i];
        reading.sides.lanes[i] = sides;
        reading.corners.lanes[i] = corners;
        reading.result.lanes[i] = result > 0 ? result : 0;
    }
    return reading;
}

static void forward_policy(Backprop *backprop, const Sample *sample) {
    forward_mixes(backprop);
    EACH (m, sample->move_count) {
        const Lanes *centre = &backprop->features[sample->moves[m]];
        Lanes result = convolve(centre, backprop->model).result;
        float fast =
            dot(centre->lanes, backprop->tile_mixes[backprop->tile_of[sample->moves[m]]].lanes,
                ROW_WIDTH);
        backprop->fast_policy.logits[m] = fast;
        backprop->full_policy.logits[m] =
            fast + dot(result.lanes, backprop->mixes[MIX_BOARD].lanes, ROW_WIDTH);
    }
}

// Adds to the slopes of the move's features, of its neighbours', and of the board's mix.
static void backward_convolution(Backprop *backprop, Cell cell, float move_slope,
                                 Lanes *mix_slope) {
    const NamedParameters *model = backprop->model;
    const Lanes *centre = &backprop->features[cell];
    Reading reading = convolve(centre, model);
    Lanes slope;
    EACH (i, ROW_WIDTH)
        slope.lanes[i] =
            only_if(reading.result.lanes[i] > 0, move_slope * backprop->mixes[MIX_BOARD].lanes[i]);
    add_scaled(mix_slope->lanes, reading.result.lanes, move_slope, ROW_WIDTH);
    add_scaled(backprop->gradient->convolution[CONVOLVE_BIAS], slope.lanes, 1, ROW_WIDTH);
    const Lanes read[CONVOLVE_BIAS] = {*centre, reading.sides, reading.corners};
    Lanes back[CONVOLVE_BIAS];
    EACH (part, CONVOLVE_BIAS) {
        Lanes product;
        EACH (i, ROW_WIDTH) {
            product.lanes[i] = slope.lanes[i] * read[part].lanes[i];
            back[part].lanes[i] = slope.lanes[i] * model->convolution[part][i];
        }
        add_scaled(backprop->gradient->convolution[part], product.lanes, 1, ROW_WIDTH);
    }
    Lanes *slopes = &backprop->slopes[cell];
    add_lanes(slopes, &back[CONVOLVE_CENTRE]);
    EACH (i, 4) {
        add_lanes(&slopes[SIDES[i]], &back[CONVOLVE_SIDES]);
        add_lanes(&slopes[CORNERS[i]], &back[CONVOLVE_CORNERS]);
    }
}

static void backward_mixes(Backprop *backprop, Lanes slopes[MIX_COUNT], float *first_slopes) {
    Regions *regions = &backprop->regions;
    EACH_TILE (tile, regions->tiles) {
        Lanes slope = backprop->tile_mix_slopes[tile];
        Lanes activities = regions_round(regions->activities, tile);
        add_lanes(&slopes[MIX_BOARD], &slope);
        EACH (i, ROW_WIDTH) {
            activities.lanes[i] *= slope.lanes[i];
            slope.lanes[i] *= CONTEXT_SCALE * backprop->mixes[MIX_CONTEXT].lanes[i];
        }
        add_scaled(slopes[MIX_CONTEXT].lanes, activities.lanes, CONTEXT_SCALE, ROW_WIDTH);
        EACH (corner, 4)
            add_lanes(&regions->activity_slopes[tile - REGION_TILES[corner]], &slope);
    }
    EACH (part, MIX_COUNT) {
        add_scaled(backprop->head_slope->mix_bias[part], slopes[part].lanes, 1, ROW_WIDTH);
        EACH (i, FIRST_UNITS) {
            add_scaled(backprop->head_slope->mix[part][i], slopes[part].lanes, backprop->first[i],
                       ROW_WIDTH);
            first_slopes[i] += dot(backprop->head->mix[part][i], slopes[part].lanes, ROW_WIDTH);
        }
    }
}

static void backward_policy(Backprop *backprop, const Sample *sample, float *first_slopes) {
    Lanes mix_slopes[MIX_COUNT] = {0};
    EACH (m, sample->move_count) {
        Cell cell = sample->moves[m];
        float full = backprop->full_policy.slopes[m];
        float both = full + backprop->fast_policy.slopes[m];
        if (full != 0)
            backward_convolution(backprop, cell, full, &mix_slopes[MIX_BOARD]);
        if (both != 0) {
            int tile = backprop->tile_of[cell];
            add_scaled(backprop->slopes[cell].lanes, backprop->tile_mixes[tile].lanes, both,
                       ROW_WIDTH);
            add_scaled(backprop->tile_mix_slopes[tile].lanes, backprop->features[cell].lanes, both,
                       ROW_WIDTH);
        }
    }
    backward_mixes(backprop, mix_slopes, first_slopes);
}

static void backward_value(Backprop *backprop, const float *output_slopes, float *first_slopes) {
    const Layers *head = backprop->head;
    Layers *head_slope = backprop->head_slope;
    float slopes[HIDDEN] = {0};
    EACH (out, OUTPUT_COUNT) {
        head_slope->output_bias[out] += output_slopes[out];
        add_scaled(head_slope->outputs[out], backprop->second, output_slopes[out], HIDDEN);
        add_scaled(slopes, head->outputs[out], output_slopes[out], HIDDEN);
    }
    EACH (i, HIDDEN)
        slopes[i] = pass(slopes[i], backprop->second[i], HIDDEN_LIMIT);
    add_scaled(head_slope->second_bias, slopes, 1, HIDDEN);
    EACH (i, FIRST_UNITS) {
        add_scaled(head_slope->second[i], slopes, backprop->first[i], HIDDEN);
        first_slopes[i] += dot(head->second[i], slopes, HIDDEN);
    }
}

static void backward_features(Backprop *backprop, const Board *board, float *first_slopes) {
    Layers *head_slope = backprop->head_slope;
    EACH (i, FIRST_UNITS)
        first_slopes[i] = pass(first_slopes[i], backprop->first[i], HIDDEN_LIMIT);
    add_scaled(head_slope->first_bias, first_slopes, 1, FIRST_UNITS);
    float input_slopes[HEAD_INPUTS] = {0};
    EACH (block, FIRST_BLOCKS) {
        const float *slopes = first_slopes + block * HIDDEN;
        EACH (i, HEAD_INPUTS) {
            add_scaled(head_slope->first[block][i], slopes, backprop->inputs[i], HIDDEN);
            input_slopes[i] += dot(backprop->head->first[block][i], slopes, HIDDEN);
        }
    }
    Lanes total_slopes[2];
    EACH (part, 2) {
        EACH (i, ROW_WIDTH) {
            int input = part * REGION_INPUTS_AT + i;
            total_slopes[part].lanes[i] = only_if(backprop->inputs[input] < SUM_SCALE * SUM_LIMIT,
                                                  SUM_SCALE * input_slopes[input]);
        }
    }
    regions_backward(&backprop->regions, total_slopes, backprop->gradient);
    EACH (a, backprop->active_count) {
        const Active *active = &backprop->actives[a];
        const float *tile = backprop->regions.sum_slopes[backprop->tile_of[active->cell]].lanes;
        Lanes slope; // by colour, as the folds are
        EACH (colour, 2) {
            int from = ((int)board->to_move ^ colour) * CHANNELS;
            EACH (i, CHANNELS)
                slope.lanes[colour * CHANNELS + i] =
                    pass(tile[from + i] + backprop->slopes[active->cell].lanes[from + i],
                         backprop->features[active->cell].lanes[from + i], FEATURE_LIMIT);
        }
        EACH (fold, ACTIVE_FOLDS)
            add_lanes(&active->folds[fold]->slope, &slope);
    }
}

static float learn(Backprop *backprop, const Sample *sample) {
    const Board *board = sample->board;
    const Layers *head = backprop->head = &backprop->heads[network_head(board)].named;
    backprop->head_slope = &backprop->head_slopes[network_head(board)].named;
    EACH (i, backprop->active_count)
        clear(&backprop->features[backprop->actives[i].cell]);
    backprop->active_count = factorisation_list_actives(&backprop->folds, board, backprop->actives);
    EACH (i, backprop->active_count)
        clear(&backprop->slopes[backprop->actives[i].cell]);
    forward_features(backprop, board);
    EACH (block, FIRST_BLOCKS)
        forward_layer(backprop->inputs, HEAD_INPUTS, head->first[block],
                      head->first_bias + block * HIDDEN, backprop->first + block * HIDDEN);
    EACH (unit, FIRST_UNITS)
        backprop->tally.firings[unit] += backprop->first[unit] > 0;
    forward_layer(backprop->first, FIRST_UNITS, head->second, head->second_bias, backprop->second);
    float outputs[OUTPUT_COUNT];
    EACH (out, OUTPUT_COUNT)
        outputs[out] = dot(backprop->second, head->outputs[out], HIDDEN) + head->output_bias[out];
    float output_slopes[OUTPUT_COUNT];
    losses_judge_outputs(sample, outputs, output_slopes, &backprop->tally);
    float first_slopes[FIRST_UNITS] = {0};
    if (sample->move_count > 0) {
        forward_policy(backprop, sample);
        losses_judge_policies(sample, &backprop->fast_policy, &backprop->full_policy,
                              &backprop->tally);
        if (backprop->gradient)
            backward_policy(backprop, sample, first_slopes);
    }
    if (backprop->gradient) {
        backward_value(backprop, output_slopes, first_slopes);
        backward_features(backprop, board, first_slopes);
    }
    return outputs[OUTPUT_VALUE];
}

// The same code again, compiled for wider vectors. All three give the same numbers.
#if KERNELS_X86 && !defined(_WIN32)
__attribute__((target("avx2"), flatten)) static float learn_avx2(Backprop *backprop,
                                                                 const Sample *sample) {
    return learn(backprop, sample);
}

__attribute__((target("avx512f,avx512vl,avx512dq"), flatten)) static float
learn_avx512(Backprop *backprop, const Sample *sample) {
    return learn(backprop, sample);
}

static void choose_width(Backprop *backprop) {
    backprop->learn = kernels_avx512() ? learn_avx512 : kernels_avx2() ? learn_avx2 : learn;
}
#else
static void choose_width(Backprop *backprop) {
    backprop->learn = learn;
}
#endif

Backprop *backprop_create(void) {
    Backprop *backprop = os_pages_alloc(sizeof(Backprop));
    if (backprop)
        choose_width(backprop);
    return backprop;
}

void backprop_destroy(Backprop *backprop) {
    if (backprop)
        os_pages_free(backprop, sizeof(Backprop));
}

void backprop_round_tiles(Backprop *backprop, bool rounds) {
    backprop->regions.coarse = rounds;
}

void backprop_begin(Backprop *backprop, const Parameters *model, Parameters *gradient) {
    backprop->model = &model->named;
    backprop->gradient = gradient ? &gradient->named : NULL;
    backprop->tally = (Losses){0};
    factorisation_begin(&backprop->folds, backprop->model, backprop->gradient);
    regions_begin_batch(&backprop->regions, backprop->model);
    memset(backprop->head_slopes, 0, sizeof backprop->head_slopes);
    EACH (i, HEAD_COUNT) {
        backprop->heads[i] = model->named.shared;
        add_scaled(backprop->heads[i].all, model->named.own[i].all, 1, LAYER_PARAMETERS);
    }
}

float backprop_add(Backprop *backprop, const Sample *sample, float *logits) {
    float value = backprop->learn(backprop, sample);
    if (logits)
        memcpy(logits, backprop->full_policy.logits, (size_t)sample->move_count * sizeof *logits);
    return value;
}

Losses backprop_finish(Backprop *backprop) {
    factorisation_finish(&backprop->folds);
    if (!backprop->gradient)
        return backprop->tally;

    EACH (i, HEAD_COUNT) {
        add_scaled(backprop->gradient->own[i].all, backprop->head_slopes[i].all, 1,
                   LAYER_PARAMETERS);
        add_scaled(backprop->gradient->shared.all, backprop->head_slopes[i].all, 1,
                   LAYER_PARAMETERS);
    }
    return backprop->tally;
}
