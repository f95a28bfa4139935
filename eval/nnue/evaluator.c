#include "eval/evaluator.h"

#include "engine/os/memory.h"
#include "eval/nnue/network.h"

#include <string.h>

// A move writes the totals of the cells that it changes to fresh slots, and their numbers to a
// fresh map, so that taking it back undoes nothing. Slot 0 is zero, for stones and the margin.
enum { SLOT_COUNT = 1 + MAX_POINTS + MAX_EVALUATED_PLY * (MAX_CHANGES + FLANK_COUNT) };

struct Evaluator {
    const Network *network;
    int ply;             // of the board, as far as it has been followed
    uint64_t hidden_key; // of the position that `hidden` belongs to
    int16_t hidden[HIDDEN];
    uint64_t empty_rows[ROW_STRIDE + 2 * FLANK_REACH]; // a bit for each cell, in a frame of zeros
    // By ply:
    unsigned free_slots[MAX_EVALUATED_PLY + 1];
    Channels sums[MAX_EVALUATED_PLY + 1]; // of every empty cell's features
    uint16_t slot_maps[MAX_EVALUATED_PLY + 1][CELL_COUNT];
    Channels slots[SLOT_COUNT];
};

_Static_assert(SLOT_COUNT <= UINT16_MAX, "a map holds any slot's number");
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

static int16_t clamp_16(int16_t value, int16_t high) {
    return (int16_t)(value < 0 ? 0 : value > high ? high : value);
}

static void add_row(Channels *restrict totals, const Channels *restrict row) {
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        totals->lanes[lane] = (int16_t)(totals->lanes[lane] + row->lanes[lane]);
}

static void flip_empty(Evaluator *evaluator, Cell cell) {
    evaluator->empty_rows[cell / ROW_STRIDE + FLANK_REACH] ^= (uint64_t)1
                                                              << (cell % ROW_STRIDE + FLANK_REACH);
}

static uint64_t find_empty_flanks(const Evaluator *evaluator, Cell cell) {
    const uint64_t *rows = &evaluator->empty_rows[cell / ROW_STRIDE];
    uint64_t flanks = 0;
    for (int y = 0; y < FLANK_ROWS; y++)
        flanks |= (rows[y] >> cell % ROW_STRIDE & 0xffU) << 8 * y;
    return flanks & FLANKS;
}

static void add_lines(Evaluator *evaluator, const Board *board, Cell cell, uint16_t slot) {
    Channels totals = {{0}};
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        uint16_t pattern = board_axes(board, cell)[direction].line.pattern;
        add_row(&totals, &evaluator->network->rows[network_row(pattern, direction)]);
    }
    evaluator->slots[slot] = totals;
    evaluator->slot_maps[0][cell] = slot;
    flip_empty(evaluator, cell);
}

static void add_to_flanks(Evaluator *evaluator, Cell stone, Stone colour) {
    for (uint64_t flanks = find_empty_flanks(evaluator, stone); flanks; flanks &= flanks - 1) {
        unsigned place = (unsigned)lowest_bit(flanks);
        add_row(&evaluator->slots[evaluator->slot_maps[0][flank_cell(stone, place)]],
                &evaluator->network->flanks[colour][flank_ring(place)]);
    }
}

void evaluator_init(Evaluator *evaluator, const Network *network, const Board *board) {
    Channels sum = {{0}};
    evaluator->network = network;
    evaluator->ply = 0;
    evaluator->hidden_key = ~board->key;
    evaluator->slots[0] = sum;
    memset(evaluator->slot_maps[0], 0, sizeof *evaluator->slot_maps);
    memset(evaluator->empty_rows, 0, sizeof evaluator->empty_rows);
    int end = (board->height + 1) * ROW_STRIDE;
    uint16_t count = 0;
    for (Cell cell = 0; cell < end; cell++)
        if (board->stones[cell] == EMPTY)
            add_lines(evaluator, board, cell, ++count);
    for (Cell cell = 0; cell < end; cell++)
        if (board->stones[cell] <= WHITE)
            add_to_flanks(evaluator, cell, board->stones[cell]);
    for (int slot = 1; slot <= count; slot++)
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            sum.lanes[lane] = (int16_t)(sum.lanes[lane] +
                                        clamp_16(evaluator->slots[slot].lanes[lane], MAX_FEATURE));
    evaluator->sums[0] = sum;
    evaluator->free_slots[0] = count + 1U;
}

static inline void prefetch_row(const Channels *row) {
    __builtin_prefetch(row->lanes);
    __builtin_prefetch(row->lanes + CHANNELS);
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

// Finds the sums after the next move. Only with `keep` does the evaluator move on to it.
static void follow_move(Evaluator *evaluator, const Board *board, bool keep) {
    int ply = evaluator->ply;
    const Network *network = evaluator->network;
    Cell cell = board->steps[ply].cell;
    Edit edits[MAX_CHANGES];
    Update move = {network->rows, network->flanks[board->stones[cell]],
                   edits,         list_edits(network, board, &board->steps[ply], edits),
                   cell,          find_empty_flanks(evaluator, cell)};
    uint16_t *map = evaluator->slot_maps[ply + keep];
    if (keep)
        memcpy(map, evaluator->slot_maps[ply],
               (size_t)(board->height + 2) * ROW_STRIDE * sizeof *map);
    evaluator->free_slots[ply + 1] = network->kernels->update(
        &move, evaluator->slots, map, keep ? evaluator->free_slots[ply] : 0, &evaluator->sums[ply]);
    if (keep) {
        map[cell] = 0;
        flip_empty(evaluator, cell);
        evaluator->ply++;
    }
}

static void catch_up(Evaluator *evaluator, const Board *board, int ply) {
    while (evaluator->ply < ply)
        follow_move(evaluator, board, true);
}

void evaluator_retract(Evaluator *evaluator, const Board *board) {
    if (evaluator->ply == board->ply)
        flip_empty(evaluator, board->steps[--evaluator->ply].cell);
}

static const Head *head_of(const Evaluator *evaluator, const Board *board) {
    return &evaluator->network->weights->heads[network_head(board)];
}

// The layer that the value and the policy share. The sums must be up to date.
static const int16_t *run_first_layer(Evaluator *evaluator, const Board *board, const Head *head) {
    int16_t *hidden = evaluator->hidden;
    if (evaluator->hidden_key == board->key)
        return hidden;
    evaluator->hidden_key = board->key;
    int16_t inputs[HEAD_INPUTS];
    for (unsigned other = 0; other < 2; other++) {
        const int16_t *sum =
            evaluator->sums[board->ply].lanes + (board->to_move ^ other) * CHANNELS;
        for (unsigned i = 0; i < CHANNELS; i++)
            inputs[other * CHANNELS + i] = (int16_t)((uint16_t)sum[i] >> SUM_SHIFT);
    }
    unsigned flags = network_flags(board);
    for (int i = 0; i < FLAG_INPUTS; i++)
        inputs[ROW_WIDTH + i] = (int16_t)((flags >> i & 1U) * UNIT);
    evaluator->network->kernels->dense(inputs, HEAD_INPUTS, (const int16_t *)&head->first,
                                       head->first_bias, true, hidden);
    return hidden;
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

static Eval run_head(Evaluator *evaluator, const Board *board) {
    const Head *head = head_of(evaluator, board);
    const int16_t *first = run_first_layer(evaluator, board, head);
    int16_t second[HIDDEN];
    evaluator->network->kernels->dense(first, HIDDEN, (const int16_t *)&head->second,
                                       head->second_bias, true, second);
    int value = read_output(head, second, OUTPUT_VALUE) * VALUE_SCALE / UNIT;
    return (Eval){(int16_t)(value > MAX_VALUE    ? MAX_VALUE
                            : value < -MAX_VALUE ? -MAX_VALUE
                                                 : value),
                  to_uncertainty(read_output(head, second, OUTPUT_DOWN)),
                  to_uncertainty(read_output(head, second, OUTPUT_UP))};
}

Eval evaluator_evaluate(Evaluator *evaluator, const Board *board) {
    catch_up(evaluator, board, board->ply);
    return run_head(evaluator, board);
}

Eval evaluator_evaluate_leaf(Evaluator *evaluator, const Board *board) {
    catch_up(evaluator, board, board->ply - 1);
    if (evaluator->ply < board->ply)
        follow_move(evaluator, board, false);
    return run_head(evaluator, board);
}

// How much each feature speaks for a move depends on the whole position.
static void find_mix(Evaluator *evaluator, const Board *board, Channels *mix) {
    _Static_assert((int)HIDDEN == (int)CHANNELS, "one dense layer weighs one player's channels");
    catch_up(evaluator, board, board->ply);
    const Head *head = head_of(evaluator, board);
    const int16_t *first = run_first_layer(evaluator, board, head);
    for (unsigned other = 0; other < 2; other++)
        evaluator->network->kernels->dense(first, HIDDEN, (const int16_t *)&head->mix[other],
                                           head->mix_bias[other], false,
                                           mix->lanes + (board->to_move ^ other) * CHANNELS);
}

void evaluator_full_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores) {
    const Network *network = evaluator->network;
    Channels mix;
    find_mix(evaluator, board, &mix);
    network->kernels->full_policy(evaluator->slots, evaluator->slot_maps[board->ply],
                                  network->convolution[board->to_move], &mix, cells, count, scores);
}

void evaluator_fast_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores) {
    Channels mix;
    find_mix(evaluator, board, &mix);
    evaluator->network->kernels->fast_policy(evaluator->slots, evaluator->slot_maps[board->ply],
                                             &mix, cells, count, scores);
}

bool evaluator_is_consistent(Evaluator *evaluator, const Board *board) {
    catch_up(evaluator, board, board->ply);
    Evaluator *fresh = evaluator_create();
    if (!fresh)
        return true;
    evaluator_init(fresh, evaluator->network, board);
    bool same = memcmp(&fresh->sums[0], &evaluator->sums[board->ply], sizeof *fresh->sums) == 0;
    evaluator_destroy(fresh);
    return same;
}
