// Arithmetic on rows of floats, in a form that compilers turn into vector code of any width.
#ifndef EVAL_TRAIN_FLOATS_H
#define EVAL_TRAIN_FLOATS_H

#include "eval/kernels/kernels.h"

#include <string.h>

// Loops over a fixed number of floats.
// NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared
#define EACH(i, count) for (int i = 0; (i) < (count); (i)++)

// One player's channels, then the other's.
typedef struct {
    _Alignas(64) float lanes[ROW_WIDTH];
} Lanes;

static inline void add_scaled(float *restrict to, const float *restrict from, float by, int count) {
    for (int i = 0; i < count; i++)
        to[i] += by * from[i];
}

static inline void add_lanes(Lanes *restrict to, const Lanes *restrict from) {
    add_scaled(to->lanes, from->lanes, 1, ROW_WIDTH);
}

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
    static const volatile float ZERO = 0;
    float zero = ZERO;
    EACH (i, ROW_WIDTH)
        lanes->lanes[i] = zero;
}

// Sums in a fixed pattern of halves, which gives the same result at any width. Left to itself, GCC
// does the last steps one float at a time.
static inline float dot(const float *a, const float *b, int count) {
    typedef float Four __attribute__((vector_size(16)));
    float sums[16] = {0};
    for (int start = 0; start < count; start += 16)
        EACH (i, 16)
            sums[i] += a[start + i] * b[start + i];
    Four parts[4];
    memcpy(parts, sums, sizeof parts);
    Four total = (parts[0] + parts[2]) + (parts[1] + parts[3]);
    return (total[0] + total[2]) + (total[1] + total[3]);
}

// Adds `inputs` times a matrix that is stored by [input][output].
static inline void multiply(const float *restrict inputs, int count,
                            const float (*restrict weights)[HIDDEN], float *restrict outputs) {
    float totals[HIDDEN];
    memcpy(totals, outputs, sizeof totals);
    EACH (i, count)
        add_scaled(totals, weights[i], inputs[i], HIDDEN);
    memcpy(outputs, totals, sizeof totals);
}

// Multiplies each half of the lanes by its own matrix. Side by side, neither waits for its sums.
static inline Lanes multiply_halves(const Lanes *inputs, const float (*weights)[CHANNELS][HIDDEN]) {
    Lanes outputs = {{0}};
    EACH (i, CHANNELS)
        EACH (half, 2)
            add_scaled(outputs.lanes + half * HIDDEN, weights[half][i],
                       inputs->lanes[half * CHANNELS + i], HIDDEN);
    return outputs;
}

#endif
