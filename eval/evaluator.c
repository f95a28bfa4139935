#include "eval/evaluator.h"

#include <string.h>

// A cell is worth the square of its four lines' weights, so that crossing lines count for more.
static const int KIND_WEIGHTS[KIND_COUNT] = {0, 0, 1, 2, 6, 7, 13, 13, 22, 0, 24};
enum { TEMPO = 30 };

static int weight(const Board *board, int pattern, Stone colour) {
    return KIND_WEIGHTS[board->patterns->patterns[pattern].kinds[colour]];
}

void evaluator_init(Evaluator *evaluator, const Board *board) {
    memset(evaluator, 0, sizeof *evaluator);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        for (Stone colour = BLACK; colour <= WHITE && board->stones[cell] == EMPTY; colour++) {
            int *sum = &evaluator->weights[cell][colour];
            for (int direction = 0; direction < DIRECTION_COUNT; direction++)
                *sum += KIND_WEIGHTS[board_kind(board, cell, direction, colour)];
            evaluator->totals[0][colour] += *sum * *sum;
        }
    }
}

static void apply(Evaluator *evaluator, const Board *board, int ply, int sign) {
    const Step *step = &board->steps[ply];
    int gains[2];
    for (Stone colour = BLACK; colour <= WHITE; colour++)
        gains[colour] =
            -evaluator->weights[step->cell][colour] * evaluator->weights[step->cell][colour];
    for (int i = step->axis_start; i < step[1].axis_start; i++) {
        const AxisChange *change = &board->axis_log[i];
        for (Stone colour = BLACK; colour <= WHITE; colour++) {
            int *sum = &evaluator->weights[change->axis / DIRECTION_COUNT][colour];
            int delta = weight(board, change->pattern, colour) -
                        weight(board, change->before.line.pattern, colour);
            gains[colour] += delta * (2 * *sum + delta);
            *sum += sign * delta;
        }
    }
    for (Stone colour = BLACK; colour <= WHITE; colour++)
        evaluator->totals[ply + 1][colour] = evaluator->totals[ply][colour] + gains[colour];
}

void evaluator_retract(Evaluator *evaluator, const Board *board) {
    if (evaluator->ply == board->ply)
        apply(evaluator, board, --evaluator->ply, -1);
}

static void catch_up(Evaluator *evaluator, const Board *board) {
    while (evaluator->ply < board->ply)
        apply(evaluator, board, evaluator->ply++, 1);
}

int evaluator_value(Evaluator *evaluator, const Board *board) {
    catch_up(evaluator, board);
    const int *totals = evaluator->totals[board->ply];
    int value = TEMPO + (6 * totals[board->to_move] - 5 * totals[board->to_move ^ 1U]) / 40;
    return value > MAX_VALUE ? MAX_VALUE : value < -MAX_VALUE ? -MAX_VALUE : value;
}

void evaluator_score_moves(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores) {
    catch_up(evaluator, board);
    for (int i = 0; i < count; i++) {
        const int *weights = evaluator->weights[cells[i]];
        scores[i] = 60 * weights[board->to_move] + 45 * weights[board->to_move ^ 1U];
    }
}
