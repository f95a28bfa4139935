// The network's integer weights. docs/training.md describes the network.
#ifndef EVAL_WEIGHTS_WEIGHTS_H
#define EVAL_WEIGHTS_WEIGHTS_H

#include "engine/board/patterns.h"
#include "eval/kernels/kernels.h"

// A *bucket* is a rule as one player meets it; only in renju does the colour matter.
enum { BUCKET_COUNT = RULE_COUNT + 1 };

// Mirror images share a row.
enum { SHAPE_ROWS = INNER_SIDES * (INNER_SIDES + 1) / 2 };

// So do those of a quadrant. Row 0 is that of the empty one, and counts as zero.
enum { QUADRANT_ROWS = DIAGONAL_NUMBERS * SIDE_NUMBERS * (SIDE_NUMBERS + 1) / 2 };

// Rows and columns share one table of shapes, and the two diagonals another.
enum { SLANT_STRAIGHT, SLANT_DIAGONAL, SLANT_COUNT };

// Each bucket has one head for when it faces an open three, and one for when it does not.
enum { HEAD_COUNT = 2 * BUCKET_COUNT };

// A head reads both players' sums of features, four flags for each player's threats, and both
// players' sums over the regions.
enum {
    FLAG_INPUTS = 8,
    REGION_INPUTS_AT = ROW_WIDTH + FLAG_INPUTS,
    HEAD_INPUTS = REGION_INPUTS_AT + ROW_WIDTH
};

// Its first layer is made of blocks of the kernels' width.
enum { FIRST_BLOCKS = 2, FIRST_UNITS = FIRST_BLOCKS * HIDDEN };

// For the policy it gives the board's mix, and how much each region's activities add to it.
enum { MIX_BOARD, MIX_CONTEXT, MIX_COUNT };

// The head gives the value, and how far a search may find it to fall and to rise.
enum { OUTPUT_VALUE, OUTPUT_DOWN, OUTPUT_UP, OUTPUT_COUNT };

// What 1.0 is in activations and biases, in a dense layer's weights, and in the convolution's.
enum { UNIT = 256, DENSE_UNIT = 1 << DENSE_SHIFT, CONVOLUTION_UNIT = 1 << 15 };

// The largest weight of the projection, in DENSE_UNIT, that fits a word once its inputs are coarse.
enum { MAX_PROJECTION_WEIGHT = 1536 };

// Dense weights, here and in a head, are by [input / 2][output][input % 2].
typedef struct {
    int16_t words[2][CHANNELS / 2][HIDDEN][2]; // for own plus other, and own less other
} ExactProjection;

typedef struct {
    int16_t first[FIRST_BLOCKS][HEAD_INPUTS / 2][HIDDEN][2];
    int16_t first_bias[FIRST_UNITS];
    int16_t second[FIRST_UNITS / 2][HIDDEN][2];
    int16_t second_bias[HIDDEN];
    int16_t mix[MIX_COUNT][2][FIRST_UNITS / 2][HIDDEN][2]; // for own and other channels
    int16_t mix_bias[MIX_COUNT][2][HIDDEN];
    int16_t outputs[OUTPUT_COUNT][HIDDEN];
    int16_t output_bias[HIDDEN]; // only OUTPUT_COUNT are used; the rest keep the next head aligned
} Head;

// Nothing but int16_t, in the order of the file. Shapes, kinds, flanks and quadrants are as the
// owner of a channel sees them, with its own stones as black.
typedef struct {
    int16_t shapes[SLANT_COUNT][SHAPE_ROWS][CHANNELS];
    int16_t kinds[BUCKET_COUNT][KIND_COUNT][KIND_COUNT][CHANNELS]; // by own and opponent's kind
    int16_t flanks[FLANK_RINGS][2][CHANNELS];                      // for an own and another stone
    int16_t convolution[CONVOLUTION_PARTS][2][CHANNELS];           // for own and other channels
    ExactProjection projection;
    int16_t region_bias[CHANNELS];
    Head heads[HEAD_COUNT];                     // by bucket, then by threat
    int16_t quadrants[QUADRANT_ROWS][CHANNELS]; // each is cut down to a byte
} Weights;

static inline int bucket_of(Rule rule, Stone colour) {
    return rule == RULE_RENJU && colour == WHITE ? RULE_COUNT : (int)rule;
}

static inline int slant_of(unsigned direction) {
    return (int)(direction / 2);
}

static inline int shape_row(int side, int other) {
    return side > other ? side * (side + 1) / 2 + other : other * (other + 1) / 2 + side;
}

// A side of INNER_REACH as `colour` sees it.
int side_seen_by(int side, Stone colour);

// Whether a side holds no stone. A line of two such has no row for its kinds, and the trainer
// keeps its shape's row at or below zero, so that empty space adds nothing on a board of any size.
bool side_is_blank(int side);

int quadrant_row(int number);

// The number with `colour`'s stones as black.
int quadrant_seen_by(int number, Stone colour);

#endif
