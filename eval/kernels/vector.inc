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
//   store_outputs                 shifts two Wides by DENSE_SHIFT and stores them saturated

#include <string.h>

enum { PARTS = ROW_WIDTH / LANES, WIDE_PARTS = 2 * HIDDEN / LANES };

// Independent sums for a dense layer, eight in all, which hides the multiplier's latency.
enum { CHAINS = 8 / WIDE_PARTS };

TARGET static inline Vector part_of(const Row *row, int part) {
    return load(row->lanes + part * LANES);
}

TARGET static inline Vector feature(Vector total) {
    return lower(higher(total, splat(0)), splat(MAX_FEATURE));
}

TARGET static void update(const Row *rows, const Row *slots, const Edit *edits, int count,
                          Row *fresh, const Row *taken, Row sums[2]) {
    Vector sum[PARTS];
    for (int part = 0; part < PARTS; part++)
        sum[part] = subtract(part_of(&sums[0], part), feature(part_of(taken, part)));
    for (int i = 0; i < count; i++) {
        const Row *from = &slots[edits[i].from];
        const Row *removed = &rows[edits[i].removed];
        const Row *added = &rows[edits[i].added];
        for (int part = 0; part < PARTS; part++) {
            Vector old = part_of(from, part);
            Vector total = add(subtract(old, part_of(removed, part)), part_of(added, part));
            store(fresh[i].lanes + part * LANES, total);
            sum[part] = add(sum[part], subtract(feature(total), feature(old)));
        }
    }
    for (int part = 0; part < PARTS; part++)
        store(sums[1].lanes + part * LANES, sum[part]);
}

TARGET static void dense(const int16_t *inputs, int count, const int16_t *weights,
                         int16_t *outputs) {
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
    for (int part = 0; part < WIDE_PARTS; part += 2)
        store_outputs(outputs + part / 2 * LANES, totals[0][part], totals[0][part + 1]);
}

TARGET static void glance(const Row *slots, const uint16_t *slot_of, const Row *mix,
                          const Cell *cells, int count, int32_t *scores) {
    Vector weights[PARTS];
    for (int part = 0; part < PARTS; part++)
        weights[part] = part_of(mix, part);
    for (int i = 0; i < count; i++) {
        const Row *totals = &slots[slot_of[cells[i]]];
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

TARGET static inline Column read_column(const Row *slots, const uint16_t *slot) {
    Column column;
    for (int part = 0; part < PARTS; part++) {
        column.middle[part] = feature(part_of(&slots[*slot], part));
        column.ends[part] = add(feature(part_of(&slots[slot[-ROW_STRIDE]], part)),
                                feature(part_of(&slots[slot[ROW_STRIDE]], part)));
    }
    return column;
}

// Cells mostly come in runs along a row, so each shares two columns with the one before.
TARGET static void study(const Row *slots, const uint16_t *slot_of, const Row *convolution,
                         const Row *mix, const Cell *cells, int count, int32_t *scores) {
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
