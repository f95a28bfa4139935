#include "eval/train/optimiser.h"

#include "eval/train/orthogonal.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static const float MEAN_MEMORY = 0.9F;
static const float VARIANCE_MEMORY = 0.995F;
static const float SHAPE_DECAY = 0.3F;

// Quadrants learn best with a longer step: 4 beat both 1 and 10 on a million positions, and a
// longer fit needs less.
static const float QUADRANT_STEP = 3;

// A head's own layers see only a share of the positions, so they learn slowly.
static const float OWN_HEAD_STEP = 0.2F;
static const float OWN_HEAD_DECAY = 0.1F;

// The size of a dense layer's step, and its decay, as shares of the rate.
static const float MATRIX_STEP = 0.5F;
static const float MATRIX_DECAY = 0.02F;

// Also damps the rows that are seldom seen, whose gradients are small and mostly noise.
static const float EPSILON = 2e-6F;

// Keeps the moments of unseen rows out of the denormal range, where arithmetic is slow.
static const float TINY = 1e-15F;

// A dense layer's inputs are strongly correlated, so Adam would learn their small differences
// slowly. This step is as long in every direction.
static void step_matrix(Optimiser *optimiser, const float *first, int rows, int columns,
                        float rate) {
    _Static_assert(HEAD_INPUTS * HIDDEN >= FIRST_UNITS * ROW_WIDTH &&
                       (int)ROW_WIDTH <= (int)MAX_MATRIX_COLUMNS,
                   "the first layer is the largest, and the mix the widest");
    float direction[HEAD_INPUTS * HIDDEN];
    ptrdiff_t offset = first - optimiser->model.all;
    float *matrix = optimiser->model.all + offset;
    memcpy(direction, optimiser->mean.all + offset, (size_t)(rows * columns) * sizeof(float));
    orthogonalise(direction, rows, columns);
    float length = MATRIX_STEP * sqrtf((float)(rows > columns ? rows : columns));
    for (int i = 0; i < rows * columns; i++)
        matrix[i] -= rate * (length * direction[i] + MATRIX_DECAY * matrix[i]);
}

static void step_adam(Optimiser *optimiser, int from, int end, float step, float unbias) {
    for (int i = from; i < end; i++)
        optimiser->model.all[i] -=
            step * optimiser->mean.all[i] / (sqrtf(optimiser->variance.all[i] * unbias) + EPSILON);
}

void optimiser_step(Optimiser *optimiser, Parameters *gradient, int64_t samples,
                    const Parameters *anchor, double rate) {
    enum {
        QUADRANTS = offsetof(NamedParameters, quadrants) / sizeof(float),
        OWN_HEADS = offsetof(NamedParameters, own) / sizeof(float),
        SHARED_HEAD = offsetof(NamedParameters, shared) / sizeof(float),
        FIRST_MATRIX = offsetof(NamedParameters, shared.named.first) / sizeof(float)
    };
    float steps = (float)++optimiser->steps;
    float scale = 1.0F / (float)(samples > 0 ? samples : 1);
    float step = (float)rate / (1 - powf(MEAN_MEMORY, steps));
    float unbias = 1 / (1 - powf(VARIANCE_MEMORY, steps));
    float *model = optimiser->model.all;
    float *mean = optimiser->mean.all;
    float *variance = optimiser->variance.all;
    float *slopes = gradient->all;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        float slope = slopes[i] * scale + TINY;
        slopes[i] = 0;
        mean[i] += (1 - MEAN_MEMORY) * (slope - mean[i]);
        if (i < FIRST_MATRIX)
            variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope - variance[i]);
    }
    step_adam(optimiser, 0, QUADRANTS, step, unbias);
    step_adam(optimiser, QUADRANTS, OWN_HEADS, QUADRANT_STEP * step, unbias);
    step_adam(optimiser, OWN_HEADS, SHARED_HEAD, OWN_HEAD_STEP * step, unbias);
    step_adam(optimiser, SHARED_HEAD, FIRST_MATRIX, step, unbias);
    for (int i = 0; i < ROWS_TINY * CHANNELS; i++)
        model[i] -= (float)rate * SHAPE_DECAY * (model[i] - anchor->all[i]);
    for (int i = OWN_HEADS; i < SHARED_HEAD; i++)
        model[i] -= (float)rate * OWN_HEAD_DECAY * model[i];
    NamedParameters *p = &optimiser->model.named;
    for (int block = 0; block < FIRST_BLOCKS; block++)
        step_matrix(optimiser, *p->shared.named.first[block], HEAD_INPUTS, HIDDEN, (float)rate);
    step_matrix(optimiser, *p->shared.named.second, FIRST_UNITS, HIDDEN, (float)rate);
    for (int part = 0; part < MIX_COUNT; part++)
        step_matrix(optimiser, *p->shared.named.mix[part], FIRST_UNITS, ROW_WIDTH, (float)rate);
    step_matrix(optimiser, **p->projection, ROW_WIDTH, HIDDEN, (float)rate);
    parameters_constrain(&optimiser->model);
}
