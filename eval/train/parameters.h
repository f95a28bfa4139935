// The network in floating point, as it is trained.
#ifndef EVAL_TRAIN_PARAMETERS_H
#define EVAL_TRAIN_PARAMETERS_H

#include "eval/weights/weights.h"

// A line's row is the sum of several. Beside its own shape's, these are shared with other lines,
// so that rare shapes and rare rules learn from common ones. Export adds them up.
enum {
    SHORT_SIDES = 40, // of reach 3
    TINY_SIDES = 13,  // of reach 2
    SHORT_ROWS = SHORT_SIDES * (SHORT_SIDES + 1) / 2,
    TINY_ROWS = TINY_SIDES * (TINY_SIDES + 1) / 2,
    // A diagonal line has the rows of a straight one, and one more from each second table here.
    ROWS_SHAPE = 0,
    ROWS_SHORT = ROWS_SHAPE + SLANT_COUNT * SHAPE_ROWS,
    ROWS_TINY = ROWS_SHORT + SLANT_COUNT * SHORT_ROWS,
    ROWS_SIDE = ROWS_TINY + SLANT_COUNT * TINY_ROWS,
    ROWS_KINDS = ROWS_SIDE + INNER_SIDES,
    ROWS_BUCKET_KINDS = ROWS_KINDS + KIND_COUNT * KIND_COUNT,
    MODEL_ROWS = ROWS_BUCKET_KINDS + BUCKET_COUNT * KIND_COUNT * KIND_COUNT,
    MAX_LINE_ROWS = 10,
};

// The factors on a region's projections, its squared activity, and the activities round a tile.
// They keep the numbers on either side of about one size.
#define PROJECTION_SCALE 0.25F
#define SQUARE_SCALE 0.5F
#define CONTEXT_SCALE 0.5F

// The factor that takes a tile's integer sum to seven bits.
#define COARSE_FACTOR ((float)COARSE_SCALE / (1 << 15))

// Dense weights are by [input][output]; rows of ROW_WIDTH have the mover's channels first.
typedef struct {
    float first_bias[FIRST_UNITS];
    float second_bias[HIDDEN];
    float mix_bias[MIX_COUNT][ROW_WIDTH];
    float outputs[OUTPUT_COUNT][HIDDEN];
    float output_bias[HIDDEN];
    // The matrices come last, since the optimiser treats the shared head's apart.
    float first[FIRST_BLOCKS][HEAD_INPUTS][HIDDEN];
    float second[FIRST_UNITS][HIDDEN];
    float mix[MIX_COUNT][FIRST_UNITS][ROW_WIDTH];
} Layers;

enum { LAYER_PARAMETERS = sizeof(Layers) / sizeof(float) };

typedef union {
    Layers named;
    float all[LAYER_PARAMETERS];
} HeadParameters;

// A head is the sum of its own layers and the shared ones.
typedef struct {
    float rows[MODEL_ROWS][CHANNELS];
    float flanks[FLANK_RINGS][2][CHANNELS];
    float convolution[CONVOLUTION_PARTS][ROW_WIDTH];
    float region_bias[CHANNELS];
    float quadrants[QUADRANT_ROWS][CHANNELS];
    HeadParameters own[HEAD_COUNT], shared;
    float projection[2][CHANNELS][HIDDEN];
} NamedParameters;

enum { PARAMETER_COUNT = sizeof(NamedParameters) / sizeof(float) };

// Also holds gradients and the optimiser's moments.
typedef union {
    NamedParameters named;
    float all[PARAMETER_COUNT];
} Parameters;

// Lists the rows that make up a pattern's row for one colour, and returns how many.
int parameters_line_rows(Rule rule, const Pattern *pattern, int slant, Stone colour,
                         uint16_t rows[MAX_LINE_ROWS]);

void parameters_randomise(Parameters *model, uint64_t seed);

// The layers that an earlier network lacks are all zeros, and could never learn. This makes them
// random, which changes no output, since nothing gives them any weight yet.
void parameters_wake(Parameters *model, uint64_t seed);

// Pulls every parameter back into the range that the integer network can hold.
void parameters_constrain(Parameters *model);

// Gives the projection the weights that the kernels would have after an export. Rounding those once
// more would change them again, so they are not for export.
void parameters_round_projection(Parameters *model);

void parameters_export(const Parameters *model, Weights *weights);
void parameters_import(Parameters *model, const Weights *weights);

#endif
