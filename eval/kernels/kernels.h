// The network's inner loops. scalar.c defines the answers, and every other set gives the same bits:
// all sums wrap round, so the order of additions cannot matter.
#ifndef EVAL_KERNELS_KERNELS_H
#define EVAL_KERNELS_KERNELS_H

#include "engine/game/cells.h"

enum { CHANNELS = 32, ROW_WIDTH = 2 * CHANNELS, HIDDEN = 32, DENSE_SHIFT = 10, POLICY_SHIFT = 8 };

// A cell's *features* are its row of totals, clipped to the range from 0 to this.
enum { MAX_FEATURE = 255 };

// Black's channels, then white's.
typedef struct {
    _Alignas(64) int16_t lanes[ROW_WIDTH];
} Row;

// One of a cell's lines has changed its pattern. `from` is the slot with the cell's old totals.
typedef struct {
    uint16_t cell, from, removed, added;
} Edit;

// The convolution treats the eight symmetries alike, so it has three weights and a bias.
enum { CONVOLVE_CENTRE, CONVOLVE_SIDES, CONVOLVE_CORNERS, CONVOLVE_BIAS, CONVOLUTION_PARTS };

typedef struct {
    const char *name;

    // Writes each edited cell's totals to the next of `fresh`. sums[1] becomes sums[0] with the
    // changes in features, and without those of `taken`.
    void (*update)(const Row *rows, const Row *slots, const Edit *edits, int count, Row *fresh,
                   const Row *taken, Row sums[2]);

    // Multiplies `count` inputs, a multiple of 8, into HIDDEN outputs, shifted and saturated.
    void (*dense)(const int16_t *inputs, int count, const int16_t *weights, int16_t *outputs);

    // Scores each cell by its features, weighed by `mix`, and shifts by POLICY_SHIFT.
    void (*glance)(const Row *slots, const uint16_t *slot_of, const Row *mix, const Cell *cells,
                   int count, int32_t *scores);

    // The same, but first adds to the features the positive part of their 3x3 convolution.
    void (*study)(const Row *slots, const uint16_t *slot_of, const Row *convolution, const Row *mix,
                  const Cell *cells, int count, int32_t *scores);
} Kernels;

// Each is NULL where the build or the processor lacks it.
const Kernels *kernels_scalar(void);
const Kernels *kernels_sse41(void);
const Kernels *kernels_avx2(void);
const Kernels *kernels_avx512(void);
const Kernels *kernels_neon(void);
const Kernels *kernels_wasm(void);

// Lists the sets that run here, slowest first, and returns how many.
enum { MAX_KERNEL_SETS = 6 };
int kernels_list(const Kernels *sets[MAX_KERNEL_SETS]);

// The fastest, unless the environment variable FIVEFOLD_KERNEL names another that runs here.
const Kernels *kernels_choose(void);

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define KERNELS_X86 1
#else
#define KERNELS_X86 0
#endif

#endif
