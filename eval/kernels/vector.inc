// The kernels, written once for any vector width. The including file provides:
//
//   TARGET                        the attribute that enables the instruction set
//   Vector, Wide                  LANES numbers of 16 bits, and half as many of 32
//   CHAINS                        how many dense layers fit the registers at once: 1, 2 or 4
//   load, store, splat            memory need not be aligned
//   load_bytes                    LANES signed bytes, each widened to a lane
//   add, subtract, lower, higher  lane by lane
//   add_saturated                 likewise
//   scale                         the product with a weight in 32768ths, rounded
//   splat_pair                    two neighbouring numbers, repeated
//   wide_zero, wide_add, wide_subtract
//   multiply_add                  adds each pair of products to a Wide's lane
//   wide_total                    the sum of all lanes
//   narrow                        shifts two Wides by DENSE_SHIFT, and joins them saturated
//   shift_down, shift_up          each lane by so many bits, filling with zeros
//   pack_bytes                    two Vectors' lanes, clipped to bytes, in any order
//   zip_first, zip_second         from a packing's low and high bytes, the lanes of each Vector
//
// With MULTIPLIES_BYTES, which is for x86:
//
//   gather_bytes                  adds each four products of an unsigned and a signed byte
//                                 to a lane of a Wide, or two to each of its halves
//   scale_gathered                those sums, times a word that each half holds

#include <string.h>

enum { PARTS = ROW_WIDTH / LANES, WIDE_PARTS = 2 * HIDDEN / LANES };

#define INLINE TARGET static inline __attribute__((always_inline))

INLINE Vector part_of(const Channels *row, int part) {
    return load(row->lanes + part * LANES);
}

INLINE void store_part(Channels *row, int part, Vector value) {
    store(row->lanes + part * LANES, value);
}

INLINE Vector clip(Vector value, int16_t low, int16_t high) {
    return lower(higher(value, splat(low)), splat(high));
}

INLINE Vector feature(Vector total) {
    return clip(total, 0, MAX_FEATURE);
}

INLINE Vector swap_part(Vector total, Swap swap, int part) {
    total = add(total, part_of(swap.added, part));
    if (swap.removed)
        return subtract(total, part_of(swap.removed, part));
    return add(total, subtract(load_bytes(swap.added_bytes->lanes + part * LANES),
                               load_bytes(swap.removed_bytes->lanes + part * LANES)));
}

// A tile's change holds sums of features two to a lane. Each even part adds them as they lie, and
// the odd one after it adds the high one alone, so that take_change can tell them apart.
INLINE void change_cell(Channels *change, const Channels *from, Swap swap, Channels *fresh) {
    _Static_assert(MAX_FEATURE == UINT8_MAX, "packing clips a total to its feature");
    for (int part = 0; part < PARTS; part += 2) {
        Vector first = part_of(from, part);
        Vector second = part_of(from, part + 1);
        Vector before = pack_bytes(first, second);
        first = swap_part(first, swap, part);
        second = swap_part(second, swap, part + 1);
        store_part(fresh, part, first);
        store_part(fresh, part + 1, second);
        Vector after = pack_bytes(first, second);
        Vector high = subtract(shift_down(after, 8), shift_down(before, 8));
        store_part(change, part, add(part_of(change, part), subtract(after, before)));
        store_part(change, part + 1, add(part_of(change, part + 1), high));
    }
}

INLINE void take_change(Channels *change, const Channels *old, Channels *sum) {
    for (int part = 0; part < PARTS; part += 2) {
        Vector high = part_of(change, part + 1);
        Vector low = subtract(part_of(change, part), shift_up(high, 8));
        store_part(sum, part, add(part_of(old, part), zip_first(low, high)));
        store_part(sum, part + 1, add(part_of(old, part + 1), zip_second(low, high)));
        store_part(change, part, splat(0));
        store_part(change, part + 1, splat(0));
    }
}

// What `update` has done so far.
typedef struct {
    Pools *pools;
    Channels *slots;
    SlotMap *map;
    int first_tile;   // of the near ones
    uint64_t changed; // a bit for each of those
    unsigned fresh;   // the first free slot for a cell
} Editor;

INLINE void edit_cell(Editor *editor, unsigned cell, Swap swap) {
    _Static_assert(NEAR_TILES <= 64, "a word has a bit for each tile that may change");
    unsigned near = (unsigned)(editor->pools->tile_of[cell] - editor->first_tile);
    uint16_t *slot = &editor->map->cells[cell];
    editor->changed |= (uint64_t)1 << near;
    change_cell(&editor->pools->changes[near], &editor->slots[*slot], swap,
                &editor->slots[editor->fresh]);
    *slot = (uint16_t)editor->fresh++;
}

// The quadrants come first, while the lines' rows are still on their way from memory.
TARGET static void update(const Update *original, Pools *pools, SlotMap *map) {
    Update move = *original; // which no store can alias
    int first_tile = pools->tile_of[move.cell] - NEAR_REACH;
    Editor editor = {pools, pools->cells, map, first_tile, 0, map->free_cell};
    edit_cell(&editor, move.cell,
              (Swap){.removed = &editor.slots[map->cells[move.cell]], .added = &editor.slots[0]});
    for (uint64_t places = move.places; places; places &= places - 1) {
        const Sighting *sighting = &move.sightings[lowest_bit(places)];
        edit_cell(&editor, (unsigned)(move.cell + sighting->offset),
                  swap_quadrant(&move, sighting));
    }
    for (const Edit *edit = move.edits; edit < move.edits + move.edit_count; edit++)
        edit_cell(&editor, edit->cell, swap_line(&move, edit));
    map->free_cell = editor.fresh;
    unsigned fresh = map->free_tile;
    Tile *tiles = pools->tiles;
    for (uint64_t changed = editor.changed; changed; changed &= changed - 1) {
        uint16_t *slot = &map->tiles[first_tile + lowest_bit(changed)];
        take_change(&pools->changes[lowest_bit(changed)], &tiles[*slot].sum, &tiles[fresh].sum);
        *slot = (uint16_t)fresh++;
    }
    map->free_tile = fresh;
}

// Adds a pair of inputs, times their weights, to each output.
INLINE void multiply_pair(const int16_t *inputs, const int16_t *weights, Wide totals[WIDE_PARTS]) {
    int32_t pair;
    memcpy(&pair, inputs, sizeof pair);
    for (int part = 0; part < WIDE_PARTS; part++)
        totals[part] = multiply_add(totals[part], splat_pair(pair), load(weights + part * LANES));
}

// CHAINS products side by side, since each addition must wait for the one before it. The inputs of
// each lie `input_stride` after those of the last, and its weights `weight_stride`.
INLINE void multiply(const int16_t *inputs, int input_stride, int count, const int16_t *weights,
                     int weight_stride, Wide totals[CHAINS][WIDE_PARTS]) {
    for (int chain = 0; chain < CHAINS; chain++)
        for (int part = 0; part < WIDE_PARTS; part++)
            totals[chain][part] = wide_zero();
#pragma GCC unroll 4
    for (int input = 0; input < count; input += 2)
        for (int chain = 0; chain < CHAINS; chain++)
            multiply_pair(inputs + chain * input_stride + input,
                          weights + chain * weight_stride + input * HIDDEN, totals[chain]);
}

INLINE void store_projection(Channels *projection, const Wide common[WIDE_PARTS],
                             const Wide apart[WIDE_PARTS]) {
    for (int part = 0; part < PARTS / 2; part++) {
        int at = 2 * part;
        Vector black =
            narrow(wide_add(common[at], apart[at]), wide_add(common[at + 1], apart[at + 1]));
        Vector white = narrow(wide_subtract(common[at], apart[at]),
                              wide_subtract(common[at + 1], apart[at + 1]));
        store_part(projection, part, clip(black, -MAX_PROJECTION, MAX_PROJECTION));
        store_part(projection, PARTS / 2 + part, clip(white, -MAX_PROJECTION, MAX_PROJECTION));
    }
}

// The sums of the two colours' channels, then their differences.
INLINE void find_inputs(const Channels *sum, Vector inputs[PARTS]) {
    for (int part = 0; part < PARTS / 2; part++) {
        Vector black = scale(part_of(sum, part), splat(COARSE_SCALE));
        Vector white = scale(part_of(sum, PARTS / 2 + part), splat(COARSE_SCALE));
        inputs[part] = add(black, white);
        inputs[PARTS / 2 + part] = subtract(black, white);
    }
}

#ifdef MULTIPLIES_BYTES
typedef struct {
    _Alignas(64) int16_t pairs[ROW_WIDTH / 2];
} Inputs;

INLINE void store_inputs(Inputs *stored, Vector inputs[PARTS]) {
    for (int part = PARTS / 2; part < PARTS; part++)
        inputs[part] = add(inputs[part], splat(BYTE_OFFSET));
    for (int part = 0; part < PARTS; part += 2)
        store(stored->pairs + part / 2 * LANES, pack_bytes(inputs[part], inputs[part + 1]));
}

// Packing takes eight lanes from each Vector in turn.
INLINE Vector splat_four(const Inputs *inputs, int first) {
    int part = first / LANES;
    int lane = first % LANES;
    int32_t four;
    memcpy(&four, inputs->pairs + part / 2 * LANES + lane / 8 * 8 + part % 2 * 4 + lane % 8 / 2,
           sizeof four);
    return splat_pair(four);
}

INLINE void multiply_half(const Inputs inputs[CHAINS], const Projection *layer, int half,
                          Wide totals[CHAINS][WIDE_PARTS]) {
    for (int chain = 0; chain < CHAINS; chain++)
        for (int part = 0; part < WIDE_PARTS; part++)
            totals[chain][part] = wide_zero();
#pragma GCC unroll 8
    for (int four = 0; four < CHANNELS / 4; four++) {
        const int16_t *weights = (const int16_t *)(const void *)&layer->bytes[half][four];
        for (int chain = 0; chain < CHAINS; chain++)
            for (int part = 0; part < WIDE_PARTS; part++)
                totals[chain][part] = gather_bytes(
                    totals[chain][part], splat_four(&inputs[chain], half * CHANNELS + 4 * four),
                    load(weights + part * LANES));
    }
    for (int chain = 0; chain < CHAINS; chain++) {
        for (int part = 0; part < WIDE_PARTS; part++) {
            Vector steps = load((const int16_t *)&layer->steps[half] + part * LANES);
            Wide offsets = (Wide)load((const int16_t *)(const void *)layer->offsets + part * LANES);
            totals[chain][part] = wide_subtract(scale_gathered(totals[chain][part], steps),
                                                half ? offsets : wide_zero());
        }
    }
}
#else
typedef Channels Inputs;

INLINE void store_inputs(Inputs *stored, Vector inputs[PARTS]) {
    for (int part = 0; part < PARTS; part++)
        store_part(stored, part, inputs[part]);
}

INLINE void multiply_half(const Inputs inputs[CHAINS], const Projection *layer, int half,
                          Wide totals[CHAINS][WIDE_PARTS]) {
    multiply((const int16_t *)inputs + half * CHANNELS, ROW_WIDTH, CHANNELS,
             (const int16_t *)&layer->words[half], 0, totals);
}
#endif

// The last tile is repeated, to fill the chains.
TARGET static void project(Tile *tiles, const uint16_t *slots, int count, const Projection *layer) {
    Inputs inputs[TILE_COUNT];
    for (int i = 0; i < (count + CHAINS - 1) / CHAINS * CHAINS; i++) {
        Vector parts[PARTS];
        find_inputs(&tiles[slots[min_int(i, count - 1)]].sum, parts);
        store_inputs(&inputs[i], parts);
    }
    for (int i = 0; i < count; i += CHAINS) {
        Wide common[CHAINS][WIDE_PARTS];
        Wide apart[CHAINS][WIDE_PARTS];
        multiply_half(&inputs[i], layer, 0, common);
        multiply_half(&inputs[i], layer, 1, apart);
        for (int chain = 0; chain < CHAINS; chain++)
            store_projection(&tiles[slots[min_int(i + chain, count - 1)]].projection, common[chain],
                             apart[chain]);
    }
}

// A total starts at the lowest number, and so has 65535 steps before it saturates.
INLINE void start_total(Vector total[PARTS]) {
    for (int part = 0; part < PARTS; part++)
        total[part] = splat(INT16_MIN);
}

INLINE void end_total(const Vector total[PARTS], Channels *sum) {
    for (int part = 0; part < PARTS; part++)
        store_part(sum, part, shift_down(subtract(total[part], splat(INT16_MIN)), SUM_SHIFT));
}

// The projections of a tile and the one below it.
INLINE void read_tile_column(const Tile *tiles, const uint16_t *slot, Vector column[PARTS]) {
    for (int part = 0; part < PARTS; part++)
        column[part] = add(part_of(&tiles[slot[0]].projection, part),
                           part_of(&tiles[slot[TILE_STRIDE]].projection, part));
}

TARGET static void pool(const Tile *tiles, const SlotMap *map, TileBox regions,
                        const Channels *bias, Channels *activities, Channels sums[2]) {
    Vector total[PARTS];
    start_total(total);
    for (int y = map->box.top; y <= map->box.bottom; y++)
        for (int x = map->box.left; x <= map->box.right; x++)
            for (int part = 0; part < PARTS; part++)
                total[part] = add_saturated(
                    total[part], part_of(&tiles[map->tiles[y * TILE_STRIDE + x]].sum, part));
    end_total(total, &sums[0]);
    start_total(total);
    for (int y = regions.top; y <= regions.bottom; y++) {
        int region = y * TILE_STRIDE + regions.left;
        Vector left[PARTS];
        read_tile_column(tiles, &map->tiles[region], left);
        for (; region <= y * TILE_STRIDE + regions.right; region++) {
            Vector right[PARTS];
            read_tile_column(tiles, &map->tiles[region + 1], right);
            for (int part = 0; part < PARTS; part++) {
                Vector activity =
                    clip(add(add(left[part], right[part]), part_of(bias, part)), 0, MAX_ACTIVITY);
                store_part(&activities[region], part, activity);
                activity = shift_up(activity, ACTIVITY_SHIFT);
                total[part] = add_saturated(total[part], scale(activity, activity));
                left[part] = right[part];
            }
        }
    }
    end_total(total, &sums[1]);
}

TARGET static void localise(const Channels *activities, TileBox box, const Channels *context,
                            PolicyMix *mix) {
    for (int y = box.top; y <= box.bottom; y++) {
        int tile = y * TILE_STRIDE + box.left;
        Vector left[PARTS];
        for (int part = 0; part < PARTS; part++)
            left[part] = add(part_of(&activities[tile - 1], part),
                             part_of(&activities[tile - 1 - TILE_STRIDE], part));
        for (; tile <= y * TILE_STRIDE + box.right; tile++) {
            for (int part = 0; part < PARTS; part++) {
                Vector right = add(part_of(&activities[tile], part),
                                   part_of(&activities[tile - TILE_STRIDE], part));
                Vector local =
                    scale(shift_up(add(left[part], right), ACTIVITY_SHIFT), part_of(context, part));
                store_part(&mix->tiles[tile], part,
                           add_saturated(part_of(&mix->board, part), local));
                left[part] = right;
            }
        }
    }
}

TARGET static void dense(const int16_t *inputs, int count, const int16_t *weights,
                         const int16_t *bias, bool activate, int16_t *outputs) {
    Wide totals[CHAINS][WIDE_PARTS];
    int share = count / CHAINS;
    multiply(inputs, share, share, weights, share * HIDDEN, totals);
    for (int chain = 1; chain < CHAINS; chain++)
        for (int part = 0; part < WIDE_PARTS; part++)
            totals[0][part] = wide_add(totals[0][part], totals[chain][part]);
    for (int part = 0; part < HIDDEN / LANES; part++) {
        Vector total = add_saturated(narrow(totals[0][2 * part], totals[0][2 * part + 1]),
                                     load(bias + part * LANES));
        store(outputs + part * LANES, activate ? clip(total, 0, MAX_HIDDEN) : total);
    }
}

TARGET static void fast_policy(const Pools *pools, const SlotMap *map, const PolicyMix *mix,
                               const Cell *cells, int count, int32_t *scores) {
    for (int i = 0; i < count; i++) {
        const Channels *totals = &pools->cells[map->cells[cells[i]]];
        const Channels *weights = &mix->tiles[pools->tile_of[cells[i]]];
        Wide total = wide_zero();
        for (int part = 0; part < PARTS; part++)
            total = multiply_add(total, feature(part_of(totals, part)), part_of(weights, part));
        scores[i] = wide_total(total) >> POLICY_SHIFT;
    }
}

// Three cells above one another: the middle one's features, and the sum of the other two's.
typedef struct {
    Vector middle[PARTS], ends[PARTS];
} Column;

INLINE Column read_column(const Channels *slots, const uint16_t *slot) {
    Column column;
    for (int part = 0; part < PARTS; part++) {
        column.middle[part] = feature(part_of(&slots[*slot], part));
        column.ends[part] = add(feature(part_of(&slots[slot[-ROW_STRIDE]], part)),
                                feature(part_of(&slots[slot[ROW_STRIDE]], part)));
    }
    return column;
}

// Cells mostly come in runs along a row, so each shares two columns with the one before.
TARGET static void full_policy(const Pools *pools, const SlotMap *map, const Channels *convolution,
                               const PolicyMix *mix, const Cell *cells, int count,
                               int32_t *scores) {
    const Channels *slots = pools->cells;
    for (int i = 0; i < count;) {
        const uint16_t *slot = &map->cells[cells[i]];
        Column left = read_column(slots, slot - 1);
        Column centre = read_column(slots, slot);
        do {
            Column right = read_column(slots, ++slot);
            const Channels *weights = &mix->tiles[pools->tile_of[cells[i]]];
            Wide total = wide_zero();
            for (int part = 0; part < PARTS; part++) {
                Vector sides = add(centre.ends[part], add(left.middle[part], right.middle[part]));
                Vector corners = add(left.ends[part], right.ends[part]);
                Vector result = add(
                    add(scale(centre.middle[part], part_of(&convolution[CONVOLVE_CENTRE], part)),
                        scale(sides, part_of(&convolution[CONVOLVE_SIDES], part))),
                    add(scale(corners, part_of(&convolution[CONVOLVE_CORNERS], part)),
                        part_of(&convolution[CONVOLVE_BIAS], part)));
                total = multiply_add(total, higher(result, splat(0)), part_of(&mix->board, part));
                total = multiply_add(total, centre.middle[part], part_of(weights, part));
            }
            scores[i++] = wide_total(total) >> POLICY_SHIFT;
            left = centre;
            centre = right;
        } while (i < count && cells[i] == cells[i - 1] + 1);
    }
}
