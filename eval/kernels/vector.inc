// The kernels, written once for any vector width. The including file provides:
//
//   TARGET                        the attribute that enables the instruction set
//   Vector, Wide                  LANES numbers of 16 bits, and half as many of 32
//   load, store, splat            memory need not be aligned
//   add, subtract, lower, higher  lane by lane
//   scale                         the product with a weight in 32768ths, rounded
//   splat_pair                    two neighbouring numbers, repeated
//   wide_zero, wide_add
//   multiply_add                  adds each pair of products to a Wide's lane
//   wide_total                    the sum of all lanes
//   narrow                        shifts two Wides by DENSE_SHIFT, and joins them saturated
//   shift_down, shift_up          each lane by one byte, filling with zeros
//   pack_bytes                    two Vectors' lanes, clipped to bytes, in any order
//   zip_first, zip_second         from a packing's low and high bytes, the lanes of each Vector

#include <string.h>

enum { PARTS = ROW_WIDTH / LANES, WIDE_PARTS = 2 * HIDDEN / LANES };

// Independent sums for a dense layer, eight in all, which hides the multiplier's latency.
enum { CHAINS = 8 / WIDE_PARTS };

TARGET static inline Vector part_of(const Channels *row, int part) {
    return load(row->lanes + part * LANES);
}

TARGET static inline Vector feature(Vector total) {
    return lower(higher(total, splat(0)), splat(MAX_FEATURE));
}

// Sums of features, two to a lane. `both` adds them as they lie, so the low one's carries and the
// high one's own sum must be taken out at the end.
typedef struct {
    Vector both[PARTS / 2], high[PARTS / 2];
} Sums;

// `removed` may be NULL. Only with `keep` are the totals stored.
TARGET static inline __attribute__((always_inline)) void
change_cell(Sums *sums, const Channels *from, const Channels *removed, const Channels *added,
            bool keep, Channels *fresh) {
    _Static_assert(MAX_FEATURE == UINT8_MAX, "packing clips a total to its feature");
    for (int pair = 0; pair < PARTS / 2; pair++) {
        Vector first = part_of(from, 2 * pair);
        Vector second = part_of(from, 2 * pair + 1);
        Vector before = pack_bytes(first, second);
        first = add(first, part_of(added, 2 * pair));
        second = add(second, part_of(added, 2 * pair + 1));
        if (removed) {
            first = subtract(first, part_of(removed, 2 * pair));
            second = subtract(second, part_of(removed, 2 * pair + 1));
        }
        if (keep) {
            store(fresh->lanes + 2 * pair * LANES, first);
            store(fresh->lanes + (2 * pair + 1) * LANES, second);
        }
        Vector after = pack_bytes(first, second);
        sums->both[pair] = add(sums->both[pair], subtract(after, before));
        sums->high[pair] = add(sums->high[pair], subtract(shift_down(after), shift_down(before)));
    }
}

// Inlined twice, so that no loop asks whether to `keep`. The flanks come first, while the lines'
// rows are still on their way from memory.
TARGET static inline __attribute__((always_inline)) unsigned apply(Update move, Channels *slots,
                                                                   uint16_t *slot_of, bool keep,
                                                                   unsigned fresh,
                                                                   Channels sums[2]) {
    Sums change;
    for (int pair = 0; pair < PARTS / 2; pair++)
        change.both[pair] = change.high[pair] = splat(0);
    const Channels *taken = &slots[slot_of[move.cell]];
    change_cell(&change, taken, taken, &slots[0], false, NULL);
    for (uint64_t flanks = move.flanks; flanks; flanks &= flanks - 1) {
        unsigned place = (unsigned)lowest_bit(flanks);
        uint16_t *slot = &slot_of[flank_cell(move.cell, place)];
        change_cell(&change, &slots[*slot], NULL, &move.rings[flank_ring(place)], keep,
                    &slots[fresh]);
        if (keep)
            *slot = (uint16_t)fresh++;
    }
    for (const Edit *edit = move.edits; edit < move.edits + move.edit_count; edit++) {
        uint16_t *slot = &slot_of[edit->cell];
        change_cell(&change, &slots[*slot], &move.rows[edit->removed], &move.rows[edit->added],
                    keep, &slots[fresh]);
        if (keep)
            *slot = (uint16_t)fresh++;
    }
    for (int pair = 0; pair < PARTS / 2; pair++) {
        Vector high = change.high[pair];
        Vector low = subtract(change.both[pair], shift_up(high));
        store(sums[1].lanes + 2 * pair * LANES, add(part_of(sums, 2 * pair), zip_first(low, high)));
        store(sums[1].lanes + (2 * pair + 1) * LANES,
              add(part_of(sums, 2 * pair + 1), zip_second(low, high)));
    }
    return fresh;
}

TARGET static unsigned update(const Update *move, Channels *slots, uint16_t *slot_of,
                              unsigned fresh, Channels sums[2]) {
    return fresh ? apply(*move, slots, slot_of, true, fresh, sums)
                 : apply(*move, slots, slot_of, false, 0, sums);
}

TARGET static void dense(const int16_t *inputs, int count, const int16_t *weights,
                         const int16_t *bias, bool activate, int16_t *outputs) {
    Wide totals[CHAINS][WIDE_PARTS];
    for (int chain = 0; chain < CHAINS; chain++)
        for (int part = 0; part < WIDE_PARTS; part++)
            totals[chain][part] = wide_zero();
    for (int input = 0; input < count; input += 2 * CHAINS) {
        for (int chain = 0; chain < CHAINS; chain++) {
            int32_t pair;
            memcpy(&pair, inputs + input + 2 * chain, sizeof pair);
            for (int part = 0; part < WIDE_PARTS; part++, weights += LANES)
                totals[chain][part] =
                    multiply_add(totals[chain][part], splat_pair(pair), load(weights));
        }
    }
    for (int chain = 1; chain < CHAINS; chain++)
        for (int part = 0; part < WIDE_PARTS; part++)
            totals[0][part] = wide_add(totals[0][part], totals[chain][part]);
    for (int part = 0; part < HIDDEN / LANES; part++) {
        Vector total =
            add(narrow(totals[0][2 * part], totals[0][2 * part + 1]), load(bias + part * LANES));
        store(outputs + part * LANES,
              activate ? lower(higher(total, splat(0)), splat(MAX_HIDDEN)) : total);
    }
}

TARGET static void fast_policy(const Channels *slots, const uint16_t *slot_of, const Channels *mix,
                               const Cell *cells, int count, int32_t *scores) {
    Vector weights[PARTS];
    for (int part = 0; part < PARTS; part++)
        weights[part] = part_of(mix, part);
    for (int i = 0; i < count; i++) {
        const Channels *totals = &slots[slot_of[cells[i]]];
        Wide total = wide_zero();
        for (int part = 0; part < PARTS; part++)
            total = multiply_add(total, feature(part_of(totals, part)), weights[part]);
        scores[i] = wide_total(total) >> POLICY_SHIFT;
    }
}

// Three cells above one another: the middle one's features, and the sum of the other two's.
typedef struct {
    Vector middle[PARTS], ends[PARTS];
} Column;

TARGET static inline Column read_column(const Channels *slots, const uint16_t *slot) {
    Column column;
    for (int part = 0; part < PARTS; part++) {
        column.middle[part] = feature(part_of(&slots[*slot], part));
        column.ends[part] = add(feature(part_of(&slots[slot[-ROW_STRIDE]], part)),
                                feature(part_of(&slots[slot[ROW_STRIDE]], part)));
    }
    return column;
}

// Cells mostly come in runs along a row, so each shares two columns with the one before.
TARGET static void full_policy(const Channels *slots, const uint16_t *slot_of,
                               const Channels *convolution, const Channels *mix, const Cell *cells,
                               int count, int32_t *scores) {
    for (int i = 0; i < count;) {
        const uint16_t *slot = &slot_of[cells[i]];
        Column left = read_column(slots, slot - 1);
        Column centre = read_column(slots, slot);
        do {
            Column right = read_column(slots, ++slot);
            Wide total = wide_zero();
            for (int part = 0; part < PARTS; part++) {
                Vector sides = add(centre.ends[part], add(left.middle[part], right.middle[part]));
                Vector corners = add(left.ends[part], right.ends[part]);
                Vector result = add(
                    add(scale(centre.middle[part], part_of(&convolution[CONVOLVE_CENTRE], part)),
                        scale(sides, part_of(&convolution[CONVOLVE_SIDES], part))),
                    add(scale(corners, part_of(&convolution[CONVOLVE_CORNERS], part)),
                        part_of(&convolution[CONVOLVE_BIAS], part)));
                result = add(centre.middle[part], higher(result, splat(0)));
                total = multiply_add(total, result, part_of(mix, part));
            }
            scores[i++] = wide_total(total) >> POLICY_SHIFT;
            left = centre;
            centre = right;
        } while (i < count && cells[i] == cells[i - 1] + 1);
    }
}
