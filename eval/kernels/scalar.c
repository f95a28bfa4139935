#include "eval/kernels/kernels.h"

static int feature(int16_t total) {
    return total < 0 ? 0 : total > MAX_FEATURE ? MAX_FEATURE : total;
}

static void update(const Row *rows, const Row *slots, const Edit *edits, int count, Row *fresh,
                   const Row *taken, Row sums[2]) {
    Row sum;
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        sum.lanes[lane] = (int16_t)(sums[0].lanes[lane] - feature(taken->lanes[lane]));
    for (int i = 0; i < count; i++) {
        const int16_t *old = slots[edits[i].from].lanes;
        const int16_t *removed = rows[edits[i].removed].lanes;
        const int16_t *added = rows[edits[i].added].lanes;
        Row totals;
        for (int lane = 0; lane < ROW_WIDTH; lane++) {
            totals.lanes[lane] = (int16_t)(old[lane] - removed[lane] + added[lane]);
            sum.lanes[lane] =
                (int16_t)(sum.lanes[lane] - feature(old[lane]) + feature(totals.lanes[lane]));
        }
        fresh[i] = totals;
    }
    sums[1] = sum;
}

static void dense(const int16_t *inputs, int count, const int16_t *weights, int16_t *outputs) {
    uint32_t totals[HIDDEN] = {0};
    for (int input = 0; input < count; input += 2, weights += 2 * HIDDEN)
        for (int output = 0; output < HIDDEN; output++)
            totals[output] += (uint32_t)(inputs[input] * weights[2 * output]) +
                              (uint32_t)(inputs[input + 1] * weights[2 * output + 1]);
    for (int output = 0; output < HIDDEN; output++) {
        int32_t total = (int32_t)totals[output] >> DENSE_SHIFT;
        outputs[output] = (int16_t)(total < INT16_MIN   ? INT16_MIN
                                    : total > INT16_MAX ? INT16_MAX
                                                        : total);
    }
}

// The product with a weight in 32768ths, rounded.
static int scale(int value, int weight) {
    return (value * weight + (1 << 14)) >> 15;
}

static void glance(const Row *slots, const uint16_t *slot_of, const Row *mix, const Cell *cells,
                   int count, int32_t *scores) {
    for (int i = 0; i < count; i++) {
        const Row *totals = &slots[slot_of[cells[i]]];
        int32_t total = 0;
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            total += feature(totals->lanes[lane]) * mix->lanes[lane];
        scores[i] = total >> POLICY_SHIFT;
    }
}

static int32_t study_cell(const Row *slots, const uint16_t *slot, const Row *convolution,
                          const Row *mix) {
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
        total += (uint32_t)((int16_t)(centre + (result > 0 ? result : 0)) * mix->lanes[lane]);
    }
    return (int32_t)total >> POLICY_SHIFT;
}

static void study(const Row *slots, const uint16_t *slot_of, const Row *convolution, const Row *mix,
                  const Cell *cells, int count, int32_t *scores) {
    for (int i = 0; i < count; i++)
        scores[i] = study_cell(slots, &slot_of[cells[i]], convolution, mix);
}

const Kernels *kernels_scalar(void) {
    static const Kernels KERNELS = {"scalar", update, dense, glance, study};
    return &KERNELS;
}
