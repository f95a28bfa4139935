// The network's inner loops. scalar.c defines the answers, and every other set gives the same bits:
// all sums wrap round, so the order of additions cannot matter.
#ifndef EVAL_KERNELS_KERNELS_H
#define EVAL_KERNELS_KERNELS_H

#include "eval/kernels/flanks.h"

enum { CHANNELS = 32, ROW_WIDTH = 2 * CHANNELS, HIDDEN = 32, DENSE_SHIFT = 10, POLICY_SHIFT = 8 };

// A cell's *features* are its row of totals, clipped to the range from 0 to this.
enum { MAX_FEATURE = 255, MAX_HIDDEN = 4095 };

// Black's channels, then white's.
typedef struct {
    _Alignas(64) int16_t lanes[ROW_WIDTH];
} Channels;

// One of a cell's lines has changed from one of the network's rows to another.
typedef struct {
    uint16_t cell, removed, added;
} Edit;

// What a move does to the empty cells round it.
typedef struct {
    const Channels *rows, *rings; // what a line adds to a cell, and what the stone adds to a flank
    const Edit *edits;
    int edit_count;
    Cell cell;
    uint64_t flanks; // those that are empty
} Update;

// The convolution treats the eight symmetries alike, so it has three weights and a bias.
enum { CONVOLVE_CENTRE, CONVOLVE_SIDES, CONVOLVE_CORNERS, CONVOLVE_BIAS, CONVOLUTION_PARTS };

typedef struct {
    const char *name;

    // sums[1] becomes sums[0] with the changes in features. Unless `fresh` is 0, the totals of the
    // changed cells go to the slots from that one on, and `slot_of` follows. Returns the next slot.
    unsigned (*update)(const Update *move, Channels *slots, uint16_t *slot_of, unsigned fresh,
                       Channels sums[2]);

    // Multiplies `count` inputs, a multiple of 8, into HIDDEN outputs, shifted and saturated. Then
    // adds the bias, and with `activate` clips them to the range from 0 to MAX_HIDDEN.
    void (*dense)(const int16_t *inputs, int count, const int16_t *weights, const int16_t *bias,
                  bool activate, int16_t *outputs);

    // Scores each cell by its features, weighed by `mix`, and shifts by POLICY_SHIFT.
    void (*fast_policy)(const Channels *slots, const uint16_t *slot_of, const Channels *mix,
                        const Cell *cells, int count, int32_t *scores);

    // The same, but first adds to the features the positive part of their 3x3 convolution.
    void (*full_policy)(const Channels *slots, const uint16_t *slot_of, const Channels *convolution,
                        const Channels *mix, const Cell *cells, int count, int32_t *scores);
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

// The fastest, unless this variable of the environment names another that runs here.
#define KERNEL_VARIABLE "FIVEFOLD_KERNEL"
const Kernels *kernels_choose(void);

#if defined(__x86_64__) || defined(__i386__)
#define KERNELS_X86 1
#else
#define KERNELS_X86 0
#endif

#endif
