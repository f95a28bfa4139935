#include "eval/evaluator.h"

#include <string.h>

static int16_t clamp_16(int16_t value, int16_t high) {
    return (int16_t)(value < 0 ? 0 : value > high ? high : value);
}

void evaluator_init(Evaluator *evaluator, const Network *network, const Board *board) {
    Row sum = {{0}};
    evaluator->network = network;
    evaluator->ply = evaluator->edit_starts[0] = 0;
    evaluator->hidden_ply = -1;
    evaluator->slots[0] = sum;
    uint16_t slot = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        evaluator->slot_of[cell] = 0;
        if (board->stones[cell] != EMPTY)
            continue;
        Row totals = {{0}};
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Row *row = &network->rows[board_axes(board, (Cell)cell)[direction].line.pattern];
            for (int lane = 0; lane < ROW_WIDTH; lane++)
                totals.lanes[lane] = (int16_t)(totals.lanes[lane] + row->lanes[lane]);
        }
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            sum.lanes[lane] =
                (int16_t)(sum.lanes[lane] + clamp_16(totals.lanes[lane], MAX_FEATURE));
        evaluator->slot_of[cell] = ++slot;
        evaluator->slots[slot] = totals;
    }
    evaluator->sums[0] = sum;
}

static void follow_move(Evaluator *evaluator, const Board *board) {
    int ply = evaluator->ply++;
    const Step *step = &board->steps[ply];
    uint16_t *slot_of = evaluator->slot_of;
    int start = evaluator->edit_starts[ply];
    int count = step[1].axis_start - step->axis_start;
    const AxisChange *changes = &board->axis_log[step->axis_start];
    Edit *edits = &evaluator->edits[start];
    for (int i = 0; i < count; i++) {
        uint16_t cell = changes[i].axis / DIRECTION_COUNT;
        edits[i] = (Edit){cell, slot_of[cell], changes[i].before.line.pattern, changes[i].pattern};
        slot_of[cell] = (uint16_t)(FIRST_EDIT_SLOT + start + i);
    }
    evaluator->edit_starts[ply + 1] = start + count;
    uint16_t taken = evaluator->taken_slots[ply] = slot_of[step->cell];
    slot_of[step->cell] = 0;
    const Network *network = evaluator->network;
    Row *slots = evaluator->slots;
    network->kernels->update(network->rows, slots, edits, count, &slots[FIRST_EDIT_SLOT + start],
                             &slots[taken], &evaluator->sums[ply]);
}

void evaluator_retract(Evaluator *evaluator, const Board *board) {
    if (evaluator->ply != board->ply)
        return;
    int ply = --evaluator->ply;
    evaluator->hidden_ply = -1;
    evaluator->slot_of[board->steps[ply].cell] = evaluator->taken_slots[ply];
    const Edit *end = &evaluator->edits[evaluator->edit_starts[ply + 1]];
    for (const Edit *edit = &evaluator->edits[evaluator->edit_starts[ply]]; edit != end; edit++)
        evaluator->slot_of[edit->cell] = edit->from;
}

static void activate(int16_t *restrict outputs, const int16_t *restrict bias) {
    for (int i = 0; i < HIDDEN; i++)
        outputs[i] = clamp_16((int16_t)(outputs[i] + bias[i]), MAX_HIDDEN);
}

// The layer that the value and the policy share.
static const int16_t *run_first_layer(Evaluator *evaluator, const Board *board) {
    int16_t *hidden = evaluator->hidden;
    if (evaluator->hidden_ply == board->ply)
        return hidden;
    evaluator->hidden_ply = board->ply;
    while (evaluator->ply < board->ply)
        follow_move(evaluator, board);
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
    const Weights *weights = evaluator->network->weights;
    evaluator->network->kernels->dense(inputs, HEAD_INPUTS, (const int16_t *)&weights->first,
                                       hidden);
    activate(hidden, weights->first_bias[party_of(board->patterns->rule, board->to_move)]);
    return hidden;
}

// In UNIT.
static int read_output(const Weights *weights, const int16_t *second, int output) {
    uint32_t total = 0;
    for (int i = 0; i < HIDDEN; i++)
        total += (uint32_t)(second[i] * weights->outputs[output][i]);
    return (int32_t)total / DENSE_UNIT + weights->output_bias[output];
}

static uint8_t to_doubt(int output) {
    int doubt = (output * DOUBTS_PER_UNIT + (MAX_DOUBT + 1) * UNIT / 2) / UNIT;
    return (uint8_t)(doubt < 0 ? 0 : doubt > MAX_DOUBT ? MAX_DOUBT : doubt);
}

Appraisal evaluator_appraise(Evaluator *evaluator, const Board *board) {
    const Weights *weights = evaluator->network->weights;
    const int16_t *first = run_first_layer(evaluator, board);
    int16_t second[HIDDEN];
    evaluator->network->kernels->dense(first, HIDDEN, (const int16_t *)&weights->second, second);
    activate(second, weights->second_bias);
    int value = read_output(weights, second, OUTPUT_VALUE) * VALUE_SCALE / UNIT;
    return (Appraisal){(int16_t)(value > MAX_VALUE    ? MAX_VALUE
                                 : value < -MAX_VALUE ? -MAX_VALUE
                                                      : value),
                       to_doubt(read_output(weights, second, OUTPUT_FALL)),
                       to_doubt(read_output(weights, second, OUTPUT_RISE))};
}

// How much each feature speaks for a move depends on the whole position.
static void find_mix(Evaluator *evaluator, const Board *board, Row *mix) {
    _Static_assert((int)HIDDEN == (int)CHANNELS, "one dense layer weighs one player's channels");
    const Weights *weights = evaluator->network->weights;
    const int16_t *first = run_first_layer(evaluator, board);
    for (unsigned other = 0; other < 2; other++) {
        int16_t outputs[HIDDEN];
        evaluator->network->kernels->dense(first, HIDDEN, (const int16_t *)&weights->mix[other],
                                           outputs);
        for (int i = 0; i < CHANNELS; i++)
            outputs[i] = (int16_t)(outputs[i] + weights->mix_bias[other][i]);
        memcpy(mix->lanes + (board->to_move ^ other) * CHANNELS, outputs, sizeof outputs);
    }
}

void evaluator_score_moves(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores) {
    const Network *network = evaluator->network;
    Row mix;
    find_mix(evaluator, board, &mix);
    network->kernels->study(evaluator->slots, evaluator->slot_of,
                            network->convolution[board->to_move], &mix, cells, count, scores);
}

void evaluator_glance_at_moves(Evaluator *evaluator, const Board *board, const Cell *cells,
                               int count, int32_t *scores) {
    Row mix;
    find_mix(evaluator, board, &mix);
    evaluator->network->kernels->glance(evaluator->slots, evaluator->slot_of, &mix, cells, count,
                                        scores);
}
