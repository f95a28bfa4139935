#include "eval/kernels/kernels.h"

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static int feature(int16_t total) {
    return total < 0 ? 0 : total > MAX_FEATURE ? MAX_FEATURE : total;
}

static Channels change_cell(const Channels *old, const Channels *removed, const Channels *added,
                            Channels *restrict sum) {
    Channels totals;
    for (int lane = 0; lane < ROW_WIDTH; lane++) {
        totals.lanes[lane] =
            (int16_t)(old->lanes[lane] - removed->lanes[lane] + added->lanes[lane]);
        sum->lanes[lane] =
            (int16_t)(sum->lanes[lane] - feature(old->lanes[lane]) + feature(totals.lanes[lane]));
    }
    return totals;
}

static unsigned keep_cell(const Channels *totals, Channels *slots, uint16_t *slot, unsigned fresh) {
    if (!fresh)
        return 0;
    slots[fresh] = *totals;
    *slot = (uint16_t)fresh;
    return fresh + 1;
}

static unsigned update(const Update *move, Channels *slots, uint16_t *slot_of, unsigned fresh,
                       Channels sums[2]) {
    static const Channels NOTHING;
    Channels sum = sums[0];
    const Channels *taken = &slots[slot_of[move->cell]];
    change_cell(taken, taken, &NOTHING, &sum);
    for (uint64_t flanks = move->flanks; flanks; flanks &= flanks - 1) {
        unsigned place = (unsigned)lowest_bit(flanks);
        uint16_t *slot = &slot_of[flank_cell(move->cell, place)];
        Channels totals =
            change_cell(&slots[*slot], &NOTHING, &move->rings[flank_ring(place)], &sum);
        fresh = keep_cell(&totals, slots, slot, fresh);
    }
    for (const Edit *edit = move->edits; edit < move->edits + move->edit_count; edit++) {
        uint16_t *slot = &slot_of[edit->cell];
        Channels totals =
            change_cell(&slots[*slot], &move->rows[edit->removed], &move->rows[edit->added], &sum);
        fresh = keep_cell(&totals, slots, slot, fresh);
    }
    sums[1] = sum;
    return fresh;
}

static void dense(const int16_t *inputs, int count, const int16_t *weights, const int16_t *bias,
                  bool activate, int16_t *outputs) {
    uint32_t totals[HIDDEN] = {0};
    for (int input = 0; input < count; input += 2, weights += 2 * HIDDEN)
        for (int output = 0; output < HIDDEN; output++)
            totals[output] += (uint32_t)(inputs[input] * weights[2 * output]) +
                              (uint32_t)(inputs[input + 1] * weights[2 * output + 1]);
    for (int output = 0; output < HIDDEN; output++) {
        int total = clamp((int32_t)totals[output] >> DENSE_SHIFT, INT16_MIN, INT16_MAX);
        total = (int16_t)(total + bias[output]);
        outputs[output] = (int16_t)(activate ? clamp(total, 0, MAX_HIDDEN) : total);
    }
}

// The product with a weight in 32768ths, rounded.
static int scale(int value, int weight) {
    return (value * weight + (1 << 14)) >> 15;
}

static void fast_policy(const Channels *slots, const uint16_t *slot_of, const Channels *mix,
                        const Cell *cells, int count, int32_t *scores) {
    for (int i = 0; i < count; i++) {
        const Channels *totals = &slots[slot_of[cells[i]]];
        int32_t total = 0;
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            total += feature(totals->lanes[lane]) * mix->lanes[lane];
        scores[i] = total >> POLICY_SHIFT;
    }
}

static int32_t convolve_cell(const Channels *slots, const uint16_t *slot,
                             const Channels *convolution, const Channels *mix) {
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

static void full_policy(const Channels *slots, const uint16_t *slot_of, const Channels *convolution,
                        const Channels *mix, const Cell *cells, int count, int32_t *scores) {
    for (int i = 0; i < count; i++)
        scores[i] = convolve_cell(slots, &slot_of[cells[i]], convolution, mix);
}

const Kernels *kernels_scalar(void) {
    static const Kernels KERNELS = {"scalar", update, dense, fast_policy, full_policy};
    return &KERNELS;
}
