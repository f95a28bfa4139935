// The network's integer weights, and their file. docs/training.md describes the network.
#ifndef EVAL_WEIGHTS_WEIGHTS_H
#define EVAL_WEIGHTS_WEIGHTS_H

#include "engine/board/patterns.h"
#include "engine/error.h"
#include "eval/kernels/kernels.h"

#include <stddef.h>

// A *bucket* is a rule as one player meets it; only in renju does the colour matter.
enum { BUCKET_COUNT = RULE_COUNT + 1 };

// Mirror images share a row.
enum { SHAPE_ROWS = INNER_SIDES * (INNER_SIDES + 1) / 2 };

// Rows and columns share one table of shapes, and the two diagonals another.
enum { SLANT_STRAIGHT, SLANT_DIAGONAL, SLANT_COUNT };

// Each bucket has one head for when it faces an open three, and one for when it does not.
enum { HEAD_COUNT = 2 * BUCKET_COUNT };

// A head reads both players' sums, then four flags for each player's threats.
enum { FLAG_INPUTS = 8, HEAD_INPUTS = ROW_WIDTH + FLAG_INPUTS, SUM_SHIFT = 2 };

// The head gives the value, and how far a search may find it to fall and to rise.
enum { OUTPUT_VALUE, OUTPUT_DOWN, OUTPUT_UP, OUTPUT_COUNT };

// What 1.0 is in activations and biases, in a dense layer's weights, and in the convolution's.
enum { UNIT = 256, DENSE_UNIT = 1 << DENSE_SHIFT, CONVOLUTION_UNIT = 1 << 15 };

// Dense weights are by [input / 2][output][input % 2].
typedef struct {
    int16_t first[HEAD_INPUTS / 2][HIDDEN][2];
    int16_t first_bias[HIDDEN];
    int16_t second[HIDDEN / 2][HIDDEN][2];
    int16_t second_bias[HIDDEN];
    int16_t mix[2][HIDDEN / 2][HIDDEN][2]; // gives the policy's weights, own and other
    int16_t mix_bias[2][HIDDEN];
    int16_t outputs[OUTPUT_COUNT][HIDDEN];
    int16_t output_bias[HIDDEN]; // only OUTPUT_COUNT are used; the rest keep the next head aligned
} Head;

// Nothing but int16_t, in the order of the file. Shapes, kinds and flanks are as the owner of a
// channel sees them, with its own stones as black.
typedef struct {
    int16_t shapes[SLANT_COUNT][SHAPE_ROWS][CHANNELS];
    int16_t kinds[BUCKET_COUNT][KIND_COUNT][KIND_COUNT][CHANNELS]; // by own and opponent's kind
    int16_t flanks[FLANK_RINGS][2][CHANNELS];                      // for an own and another stone
    int16_t convolution[CONVOLUTION_PARTS][2][CHANNELS];           // for own and other channels
    Head heads[HEAD_COUNT];                                        // by bucket, then by threat
} Weights;

enum { WEIGHTS_HEADER_BYTES = 24, WEIGHTS_FILE_BYTES = WEIGHTS_HEADER_BYTES + sizeof(Weights) };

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

void weights_encode(const Weights *weights, uint8_t bytes[WEIGHTS_FILE_BYTES]);

// These leave `weights` alone when they fail. A NULL path gives the built-in weights.
bool weights_decode(const uint8_t *bytes, size_t size, Weights *weights, Error *error);
bool weights_load(const char *path, Weights *weights, Error *error);

// The checksum in their file's header, by which games name the weights that played them.
bool weights_identify(const char *path, uint32_t *checksum, Error *error);

bool weights_save(const char *path, const Weights *weights, Error *error);

#endif
