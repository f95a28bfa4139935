#include "eval/train/backprop.h"

#include "engine/os/memory.h"
#include "eval/train/factorisation.h"
#include "eval/train/floats.h"

#include <string.h>

static const float FEATURE_LIMIT = (float)MAX_FEATURE / UNIT;
static const float HIDDEN_LIMIT = (float)MAX_HIDDEN / UNIT;
static const float SUM_SCALE = 1.0F / (1 << SUM_SHIFT);
static const int SIDES[] = {-ROW_STRIDE, -1, 1, ROW_STRIDE};
static const int CORNERS[] = {-ROW_STRIDE - 1, -ROW_STRIDE + 1, ROW_STRIDE - 1, ROW_STRIDE + 1};

// What the convolution read and gave for one move.
typedef struct {
    Lanes sides, corners, result;
} Reading;

struct Backprop {
    Lanes features[CELL_COUNT], slopes[CELL_COUNT]; // the mover's channels, then the opponent's
    Lanes mix;
    Reading readings[MAX_POINTS];
    Factorisation folds;
    _Alignas(64) HeadParameters heads[HEAD_COUNT], head_slopes[HEAD_COUNT];
    const Layers *head; // for this sample
    Layers *head_slope;

    Active actives[MAX_POINTS];
    int active_count;
    float inputs[HEAD_INPUTS], first[HIDDEN], second[HIDDEN];
    Policy fast_policy, full_policy;
    const NamedParameters *model;
    NamedParameters *gradient;
    Losses tally;
    float (*learn)(Backprop *backprop, const Sample *sample);
};

static inline float clip(float value, float high) {
    value = value > 0 ? value : 0;
    return value < high ? value : high;
}

// With a mask, since compilers leave `condition ? value : 0` as a branch below AVX-512.
static inline float only_if(int condition, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= 0U - (uint32_t)condition;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

// The slope passes a clip only where it did not bite.
static inline float pass(float slope, float clipped, float high) {
    return only_if((clipped > 0) & (clipped < high), slope);
}

// A plain assignment becomes a string instruction, which is several times slower at this size.
static inline void clear(Lanes *lanes) {
    EACH (i, ROW_WIDTH)
        lanes->lanes[i] *= 0;
}

// Sums in a fixed pattern of halves, which vectorises without changing the result.
static inline float dot(const float *a, const float *b, int count) {
    float sums[16] = {0};
    for (int start = 0; start < count; start += 16)
        EACH (i, 16)
            sums[i] += a[start + i] * b[start + i];
    EACH (i, 8)
        sums[i] += sums[i + 8];
    EACH (i, 4)
        sums[i] += sums[i + 4];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static void forward_features(Backprop *backprop, const Board *board) {
    Lanes sum = {{0}};
    EACH (a, backprop->active_count) {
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
        add_scaled(sum.lanes, features.lanes, SUM_SCALE, ROW_WIDTH);
        backprop->features[backprop->actives[a].cell] = features;
        clear(&backprop->slopes[backprop->actives[a].cell]);
    }
    memcpy(backprop->inputs, sum.lanes, sizeof sum.lanes);
    unsigned flags = network_flags(board);
    EACH (i, FLAG_INPUTS)
        backprop->inputs[ROW_WIDTH + i] = (float)(flags >> i & 1U);
}

static inline void forward_layer(const float *inputs, int count, const float (*weights)[HIDDEN],
                                 const float *bias, float *outputs) {
    float totals[HIDDEN];
    memcpy(totals, bias, sizeof totals);
    EACH (i, count)
        add_scaled(totals, weights[i], inputs[i], HIDDEN);
    EACH (i, HIDDEN)
        outputs[i] = clip(totals[i], HIDDEN_LIMIT);
}

static void forward_policy(Backprop *backprop, const Sample *sample) {
    const NamedParameters *model = backprop->model;
    const Layers *head = backprop->head;
    Lanes mix;
    memcpy(mix.lanes, head->mix_bias, sizeof mix.lanes);
    EACH (i, HIDDEN)
        add_scaled(mix.lanes, head->mix[i], backprop->first[i], ROW_WIDTH);
    backprop->mix = mix;
    EACH (m, sample->move_count) {
        const Lanes *centre = &backprop->features[sample->moves[m]];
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
        backprop->readings[m] = reading;
        backprop->fast_policy.logits[m] = dot(centre->lanes, mix.lanes, ROW_WIDTH);
        backprop->full_policy.logits[m] =
            backprop->fast_policy.logits[m] + dot(reading.result.lanes, mix.lanes, ROW_WIDTH);
    }
}

static void backward_policy(Backprop *backprop, const Sample *sample, float *first_slopes) {
    const float *move_slopes = backprop->full_policy.slopes;
    const NamedParameters *model = backprop->model;
    NamedParameters *gradient = backprop->gradient;
    const Layers *head = backprop->head;
    Layers *head_slope = backprop->head_slope;
    Lanes mix_slope = {{0}};
    Lanes parts[CONVOLUTION_PARTS] = {0};
    EACH (m, sample->move_count) {
        float both = move_slopes[m] + backprop->fast_policy.slopes[m];
        if (move_slopes[m] == 0 && backprop->fast_policy.slopes[m] == 0)
            continue;
        const Reading *reading = &backprop->readings[m];
        const Lanes *centre = &backprop->features[sample->moves[m]];
        Lanes back[CONVOLVE_BIAS];
        EACH (i, ROW_WIDTH) {
            float slope =
                only_if(reading->result.lanes[i] > 0, move_slopes[m] * backprop->mix.lanes[i]);
            mix_slope.lanes[i] +=
                move_slopes[m] * reading->result.lanes[i] + both * centre->lanes[i];
            parts[CONVOLVE_CENTRE].lanes[i] += slope * centre->lanes[i];
            parts[CONVOLVE_SIDES].lanes[i] += slope * reading->sides.lanes[i];
            parts[CONVOLVE_CORNERS].lanes[i] += slope * reading->corners.lanes[i];
            parts[CONVOLVE_BIAS].lanes[i] += slope;
            EACH (part, CONVOLVE_BIAS)
                back[part].lanes[i] = slope * model->convolution[part][i];
            back[CONVOLVE_CENTRE].lanes[i] += both * backprop->mix.lanes[i];
        }
        Lanes *slopes = &backprop->slopes[sample->moves[m]];
        add_scaled(slopes->lanes, back[CONVOLVE_CENTRE].lanes, 1, ROW_WIDTH);
        EACH (i, 4) {
            add_scaled(slopes[SIDES[i]].lanes, back[CONVOLVE_SIDES].lanes, 1, ROW_WIDTH);
            add_scaled(slopes[CORNERS[i]].lanes, back[CONVOLVE_CORNERS].lanes, 1, ROW_WIDTH);
        }
    }
    EACH (part, CONVOLUTION_PARTS)
        add_scaled(gradient->convolution[part], parts[part].lanes, 1, ROW_WIDTH);
    add_scaled(head_slope->mix_bias, mix_slope.lanes, 1, ROW_WIDTH);
    EACH (i, HIDDEN) {
        add_scaled(head_slope->mix[i], mix_slope.lanes, backprop->first[i], ROW_WIDTH);
        first_slopes[i] += dot(head->mix[i], mix_slope.lanes, ROW_WIDTH);
    }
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
    EACH (i, HIDDEN) {
        add_scaled(head_slope->second[i], slopes, backprop->first[i], HIDDEN);
        first_slopes[i] += dot(head->second[i], slopes, HIDDEN);
    }
}

static void backward_features(Backprop *backprop, const Board *board, float *first_slopes) {
    Layers *head_slope = backprop->head_slope;
    EACH (i, HIDDEN)
        first_slopes[i] = pass(first_slopes[i], backprop->first[i], HIDDEN_LIMIT);
    add_scaled(head_slope->first_bias, first_slopes, 1, HIDDEN);
    EACH (i, HEAD_INPUTS)
        add_scaled(head_slope->first[i], first_slopes, backprop->inputs[i], HIDDEN);
    Lanes shared;
    EACH (i, ROW_WIDTH)
        shared.lanes[i] = SUM_SCALE * dot(backprop->head->first[i], first_slopes, HIDDEN);
    EACH (a, backprop->active_count) {
        const Active *active = &backprop->actives[a];
        Lanes slope;
        EACH (i, ROW_WIDTH)
            slope.lanes[i] = pass(shared.lanes[i] + backprop->slopes[active->cell].lanes[i],
                                  backprop->features[active->cell].lanes[i], FEATURE_LIMIT);
        EACH (fold, ACTIVE_FOLDS)
            EACH (other, 2)
                add_scaled(active->folds[fold]->slope.lanes +
                               ((int)board->to_move ^ other) * CHANNELS,
                           slope.lanes + other * CHANNELS, 1, CHANNELS);
    }
}

static float learn(Backprop *backprop, const Sample *sample) {
    const Board *board = sample->board;
    const Layers *head = backprop->head = &backprop->heads[network_head(board)].named;
    backprop->head_slope = &backprop->head_slopes[network_head(board)].named;
    EACH (i, backprop->active_count)
        clear(&backprop->features[backprop->actives[i].cell]);
    backprop->active_count = factorisation_list_actives(&backprop->folds, board, backprop->actives);
    forward_features(backprop, board);
    forward_layer(backprop->inputs, HEAD_INPUTS, head->first, head->first_bias, backprop->first);
    forward_layer(backprop->first, HIDDEN, head->second, head->second_bias, backprop->second);
    float outputs[OUTPUT_COUNT];
    EACH (out, OUTPUT_COUNT)
        outputs[out] = dot(backprop->second, head->outputs[out], HIDDEN) + head->output_bias[out];
    float output_slopes[OUTPUT_COUNT];
    losses_judge_outputs(sample, outputs, output_slopes, &backprop->tally);
    float first_slopes[HIDDEN] = {0};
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

void backprop_begin(Backprop *backprop, const Parameters *model, Parameters *gradient) {
    backprop->model = &model->named;
    backprop->gradient = gradient ? &gradient->named : NULL;
    backprop->tally = (Losses){0};
    factorisation_begin(&backprop->folds, backprop->model, backprop->gradient);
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
