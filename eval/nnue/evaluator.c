#include "eval/evaluator.h"

#include "engine/os/memory.h"
#include "eval/nnue/network.h"

#include <string.h>

// A move writes the cells and tiles that it changes to fresh slots, and their numbers to a fresh
// map, so that taking it back undoes nothing.
enum {
    MOST_CELL_EDITS = 1 + MAX_CHANGES + QUADRANT_COUNT * QUADRANT_CELLS,
    CELL_SLOTS = 1 + MAX_POINTS + MAX_EVALUATED_PLY * MOST_CELL_EDITS,
    TILE_SLOTS = 1 + TILE_COUNT + MAX_EVALUATED_PLY * MOST_CHANGED_TILES,
};

struct Evaluator {
    const Network *network;
    int ply;             // of the board, as far as it has been followed
    uint64_t hidden_key; // of the position that `hidden` and `activities` belong to
    int16_t hidden[FIRST_UNITS];
    uint64_t
        empty_rows[ROW_STRIDE + 2 * QUADRANT_REACH]; // a bit for each cell, in a frame of zeros
    bool projected[TILE_SLOTS]; // a tile is projected only once an evaluation needs it
    bool all_projected[MAX_EVALUATED_PLY + 1]; // by ply
    Quadrants quadrants;
    Pools pools;
    TileBox active; // the regions that `activities` holds; the others are zero
    Channels activities[TILE_COUNT];
    PolicyMix mix;
    SlotMap maps[MAX_EVALUATED_PLY + 1]; // by ply
    Tile tiles[TILE_SLOTS];
    Channels cells[CELL_SLOTS];
};

_Static_assert(CELL_SLOTS <= UINT16_MAX, "a map holds any slot's number");
_Static_assert(MAX_REACH <= 2 * TILE_SIDE, "a move changes only near tiles");
_Static_assert((int)POLICY_SCALE == (int)UNIT, "the kernels' scores are handed out as they are");

Evaluator *evaluator_create(void) {
    return os_pages_alloc(sizeof(Evaluator));
}

void evaluator_destroy(Evaluator *evaluator) {
    os_pages_free(evaluator, sizeof(Evaluator));
}

size_t evaluator_bytes(void) {
    return sizeof(Evaluator);
}

static void add_row(Channels *restrict totals, const Channels *restrict row) {
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        totals->lanes[lane] = (int16_t)(totals->lanes[lane] + row->lanes[lane]);
}

static void flip_empty(Evaluator *evaluator, Cell cell) {
    evaluator->empty_rows[cell / ROW_STRIDE + QUADRANT_REACH] ^=
        (uint64_t)1 << (cell % ROW_STRIDE + QUADRANT_REACH);
}

// The empty cells that have this one in a quadrant.
static uint64_t find_empty_places(const Evaluator *evaluator, Cell cell) {
    const uint64_t *rows = &evaluator->empty_rows[cell / ROW_STRIDE];
    uint64_t places = 0;
    for (int y = 0; y < PLACE_ROWS; y++)
        places |= (rows[y] >> cell % ROW_STRIDE & 0xffU) << 8 * y;
    return places & QUADRANT_PLACES;
}

static void add_cell(Evaluator *evaluator, const Board *board, Cell cell) {
    const Network *network = evaluator->network;
    Channels totals = {{0}};
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        uint16_t pattern = board_axes(board, cell)[direction].line.pattern;
        add_row(&totals, &network->rows[network_row(pattern, direction)]);
    }
    const uint16_t *numbers = quadrants_of(&evaluator->quadrants, cell);
    for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const int8_t *bytes = network->quadrant_rows.quadrants[numbers[quadrant]].lanes;
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            totals.lanes[lane] = (int16_t)(totals.lanes[lane] + bytes[lane]);
        int flanks[QUADRANT_FLANKS];
        for (int i = quadrant_list_flanks(numbers[quadrant], flanks) - 1; i >= 0; i--)
            add_row(&totals, &network->quadrant_rows.flanks[1 + flanks[i]]);
    }
    SlotMap *map = evaluator->maps;
    evaluator->cells[map->free_cell] = totals;
    map->cells[cell] = (uint16_t)map->free_cell++;
    evaluator->pools.tile_of[cell] = (uint8_t)tile_of_cell(cell, board->width, board->height);
    flip_empty(evaluator, cell);
}

static void add_to_tile(Evaluator *evaluator, const Board *board, Cell cell) {
    SlotMap *map = evaluator->maps;
    Channels features = evaluator->cells[map->cells[cell]];
    int16_t any = 0;
    for (int lane = 0; lane < ROW_WIDTH; lane++) {
        features.lanes[lane] = (int16_t)clamp_int(features.lanes[lane], 0, MAX_FEATURE);
        any = (int16_t)(any | features.lanes[lane]);
    }
    if (!any)
        return;
    uint16_t *slot = &map->tiles[evaluator->pools.tile_of[cell]];
    if (!*slot) {
        *slot = (uint16_t)map->free_tile++;
        evaluator->tiles[*slot].sum = (Channels){{0}};
        evaluator->projected[*slot] = false;
        map->box = tile_box_with(map->box, cell, 0, board->width, board->height);
    }
    add_row(&evaluator->tiles[*slot].sum, &features);
}

void evaluator_init(Evaluator *evaluator, const Network *network, const Board *board) {
    evaluator->network = network;
    evaluator->ply = 0;
    evaluator->hidden_key = ~board->key;
    evaluator->projected[0] = true;
    evaluator->all_projected[0] = false;
    evaluator->pools.cells = evaluator->cells;
    evaluator->pools.tiles = evaluator->tiles;
    evaluator->maps[0] = (SlotMap){.free_cell = 1, .free_tile = 1, .box = NO_TILES};
    memset(evaluator->empty_rows, 0, sizeof evaluator->empty_rows);
    memset(&evaluator->quadrants, 0, sizeof evaluator->quadrants);
    int end = (board->height + 1) * ROW_STRIDE;
    for (Cell cell = 0; cell < end; cell++)
        if (board->stones[cell] <= WHITE)
            quadrants_add(&evaluator->quadrants, cell, board->stones[cell]);
    for (Cell cell = 0; cell < end; cell++) {
        if (board->stones[cell] == EMPTY) {
            add_cell(evaluator, board, cell);
            add_to_tile(evaluator, board, cell);
        }
    }
}

static inline void prefetch_row(const Channels *row) {
    __builtin_prefetch(row->lanes);
    __builtin_prefetch(row->lanes + CHANNELS);
}

void evaluator_prefetch(const Evaluator *evaluator, const Board *board, Cell move) {
    if (evaluator->ply != board->ply)
        return;
    const QuadrantRows *rows = &evaluator->network->quadrant_rows;
    const Sighting *sightings = rows->sightings[board->to_move];
    const uint16_t *numbers = quadrants_of(&evaluator->quadrants, move);
    for (uint64_t places = find_empty_places(evaluator, move); places; places &= places - 1) {
        const Sighting *sighting = &sightings[lowest_bit(places)];
        __builtin_prefetch(&rows->quadrants[numbers[sighting->index] + sighting->gain]);
    }
}

// A cell five away mostly keeps its pattern, and needs no edit.
static int list_edits(const Network *network, const Board *board, const Step *step, Edit *edits) {
    const AxisChange *end = &board->axis_log[step[1].axis_start];
    int count = 0;
    for (const AxisChange *change = &board->axis_log[step->axis_start]; change < end; change++) {
        unsigned direction = change->axis % DIRECTION_COUNT;
        unsigned removed = network_row(change->before.line.pattern, direction);
        unsigned added = network_row(change->after.pattern, direction);
        prefetch_row(&network->rows[added]);
        edits[count] =
            (Edit){(Cell)(change->axis / DIRECTION_COUNT), (uint16_t)removed, (uint16_t)added};
        count += removed != added;
    }
    return count;
}

static void follow_move(Evaluator *evaluator, const Board *board) {
    int ply = evaluator->ply++;
    const Network *network = evaluator->network;
    Cell cell = board->steps[ply].cell;
    Edit edits[MAX_CHANGES];
    Update move = {.rows = network->rows,
                   .edits = edits,
                   .edit_count = list_edits(network, board, &board->steps[ply], edits),
                   .quadrant_rows = &network->quadrant_rows,
                   .sightings = network->quadrant_rows.sightings[board->stones[cell]],
                   .numbers = quadrants_of(&evaluator->quadrants, cell),
                   .places = find_empty_places(evaluator, cell),
                   .cell = cell};
    SlotMap *map = &evaluator->maps[ply + 1];
    size_t cell_count = (size_t)(board->height + 2) * ROW_STRIDE;
    memcpy(map, map - 1, offsetof(SlotMap, cells) + cell_count * sizeof *map->cells);
    map->box =
        tile_box_with(map[-1].box, cell, board->patterns->reach, board->width, board->height);
    memset(&evaluator->projected[map->free_tile], false, MOST_CHANGED_TILES);
    evaluator->all_projected[ply + 1] = false;
    network->kernels->update(&move, &evaluator->pools, map);
    map->cells[cell] = 0;
    flip_empty(evaluator, cell);
    quadrants_add(&evaluator->quadrants, cell, board->stones[cell]);
}

static void catch_up(Evaluator *evaluator, const Board *board) {
    while (evaluator->ply < board->ply)
        follow_move(evaluator, board);
}

void evaluator_retract(Evaluator *evaluator, const Board *board) {
    if (evaluator->ply != board->ply)
        return;
    Cell cell = board->steps[--evaluator->ply].cell;
    flip_empty(evaluator, cell);
    quadrants_remove(&evaluator->quadrants, cell, board->stones[cell]);
}

static const Head *head_of(const Evaluator *evaluator, const Board *board) {
    return &evaluator->network->weights->heads[network_head(board)];
}

static int list_unprojected(Evaluator *evaluator, uint16_t *slots) {
    int ply = evaluator->ply;
    const SlotMap *map = &evaluator->maps[ply];
    int count = 0;
    // Mostly they are just those that the last move changed.
    if (ply > 0 && evaluator->all_projected[ply - 1]) {
        unsigned first = map[-1].free_tile;
        for (unsigned i = 0; i < MOST_CHANGED_TILES; i++)
            slots[i] = (uint16_t)(first + i);
        memset(&evaluator->projected[first], true, MOST_CHANGED_TILES);
        return (int)(map->free_tile - first);
    }
    for (int y = map->box.top; y <= map->box.bottom; y++) {
        for (int x = map->box.left; x <= map->box.right; x++) {
            uint16_t slot = slots[count] = map->tiles[y * TILE_STRIDE + x];
            count += !evaluator->projected[slot];
            evaluator->projected[slot] = true;
        }
    }
    return count;
}

static void project_tiles(Evaluator *evaluator) {
    if (evaluator->all_projected[evaluator->ply])
        return;
    uint16_t slots[TILE_COUNT];
    int count = list_unprojected(evaluator, slots);
    evaluator->all_projected[evaluator->ply] = true;
    evaluator->network->kernels->project(evaluator->tiles, slots, count,
                                         &evaluator->network->projection);
}

// The box seldom changes, and only then are there old activities to clear.
static void set_active(Evaluator *evaluator, TileBox regions) {
    TileBox old = evaluator->active;
    if (memcmp(&old, &regions, sizeof old) == 0)
        return;
    evaluator->active = regions;
    for (int y = old.top; y <= old.bottom; y++)
        for (int x = old.left; x <= old.right; x++)
            if (y < regions.top || y > regions.bottom || x < regions.left || x > regions.right)
                evaluator->activities[y * TILE_STRIDE + x] = (Channels){{0}};
}

// Lays out a pair of black and white channels with the mover's first.
static void arrange_inputs(int16_t *inputs, const Channels *sum, Stone mover) {
    for (unsigned other = 0; other < 2; other++)
        memcpy(inputs + other * CHANNELS, sum->lanes + (mover ^ other) * CHANNELS,
               CHANNELS * sizeof *inputs);
}

// The tiles must be up to date.
static void gather_inputs(Evaluator *evaluator, const Board *board, int16_t inputs[HEAD_INPUTS]) {
    const Network *network = evaluator->network;
    const SlotMap *map = &evaluator->maps[evaluator->ply];
    project_tiles(evaluator);
    set_active(evaluator, tile_box_regions(map->box, board->width, board->height));
    Channels sums[2];
    network->kernels->pool(evaluator->tiles, map, evaluator->active, &network->region_bias,
                           evaluator->activities, sums);
    arrange_inputs(inputs, &sums[0], board->to_move);
    arrange_inputs(inputs + REGION_INPUTS_AT, &sums[1], board->to_move);
    unsigned flags = network_flags(board);
    for (int i = 0; i < FLAG_INPUTS; i++)
        inputs[ROW_WIDTH + i] = (int16_t)((flags >> i & 1U) * UNIT);
}

// The layer that the value and the policy share.
static const int16_t *run_first_layer(Evaluator *evaluator, const Board *board, const Head *head) {
    if (evaluator->hidden_key != board->key) {
        evaluator->hidden_key = board->key;
        int16_t inputs[HEAD_INPUTS];
        gather_inputs(evaluator, board, inputs);
        for (int block = 0; block < FIRST_BLOCKS; block++)
            evaluator->network->kernels->dense(
                inputs, HEAD_INPUTS, (const int16_t *)&head->first[block],
                head->first_bias + block * HIDDEN, true, evaluator->hidden + block * HIDDEN);
    }
    return evaluator->hidden;
}

// In UNIT.
static int read_output(const Head *head, const int16_t *second, int output) {
    uint32_t total = 0;
    for (int i = 0; i < HIDDEN; i++)
        total += (uint32_t)(second[i] * head->outputs[output][i]);
    return (int32_t)total / DENSE_UNIT + head->output_bias[output];
}

static uint8_t to_uncertainty(int output) {
    int uncertainty = (output * UNCERTAINTY_PER_UNIT + (MAX_UNCERTAINTY + 1) * UNIT / 2) / UNIT;
    return (uint8_t)(uncertainty < 0                 ? 0
                     : uncertainty > MAX_UNCERTAINTY ? MAX_UNCERTAINTY
                                                     : uncertainty);
}

Eval evaluator_evaluate(Evaluator *evaluator, const Board *board) {
    catch_up(evaluator, board);
    const Head *head = head_of(evaluator, board);
    const int16_t *first = run_first_layer(evaluator, board, head);
    int16_t second[HIDDEN];
    evaluator->network->kernels->dense(first, FIRST_UNITS, (const int16_t *)&head->second,
                                       head->second_bias, true, second);
    int value = read_output(head, second, OUTPUT_VALUE) * VALUE_SCALE / UNIT;
    return (Eval){(int16_t)(value > MAX_VALUE    ? MAX_VALUE
                            : value < -MAX_VALUE ? -MAX_VALUE
                                                 : value),
                  to_uncertainty(read_output(head, second, OUTPUT_DOWN)),
                  to_uncertainty(read_output(head, second, OUTPUT_UP))};
}

// How much each feature speaks for a move depends on the whole position, and on the move's regions.
// A tile outside the box has no features, so its mix does not matter.
static void find_mix(Evaluator *evaluator, const Board *board) {
    const Kernels *kernels = evaluator->network->kernels;
    catch_up(evaluator, board);
    const Head *head = head_of(evaluator, board);
    const int16_t *first = run_first_layer(evaluator, board, head);
    Channels context;
    Channels *const mixes[MIX_COUNT] = {&evaluator->mix.board, &context};
    for (int i = 0; i < MIX_COUNT; i++)
        for (unsigned other = 0; other < 2; other++)
            kernels->dense(first, FIRST_UNITS, (const int16_t *)&head->mix[i][other],
                           head->mix_bias[i][other], false,
                           mixes[i]->lanes + (board->to_move ^ other) * CHANNELS);
    kernels->localise(evaluator->activities, evaluator->maps[board->ply].box, &context,
                      &evaluator->mix);
}

void evaluator_full_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores) {
    const Network *network = evaluator->network;
    find_mix(evaluator, board);
    network->kernels->full_policy(&evaluator->pools, &evaluator->maps[board->ply],
                                  network->convolution[board->to_move], &evaluator->mix, cells,
                                  count, scores);
}

void evaluator_fast_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores) {
    find_mix(evaluator, board);
    evaluator->network->kernels->fast_policy(&evaluator->pools, &evaluator->maps[board->ply],
                                             &evaluator->mix, cells, count, scores);
}

bool evaluator_is_consistent(Evaluator *evaluator, const Board *board) {
    Evaluator *fresh = evaluator_create();
    if (!fresh)
        return true;
    int16_t inputs[2][HEAD_INPUTS];
    catch_up(evaluator, board);
    gather_inputs(evaluator, board, inputs[0]);
    evaluator->hidden_key = ~board->key;
    evaluator_init(fresh, evaluator->network, board);
    gather_inputs(fresh, board, inputs[1]);
    evaluator_destroy(fresh);
    return memcmp(inputs[0], inputs[1], sizeof *inputs) == 0;
}
