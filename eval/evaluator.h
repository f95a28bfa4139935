// What a position and a move are worth. An evaluator follows one board, lazily: moves that are
// taken back before anything is asked cost nothing.
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include "engine/game/board.h"

// A value of VALUE_SCALE, and a move score of POLICY_SCALE, multiply the odds by e.
enum { VALUE_SCALE = 200, MAX_VALUE = 6000, POLICY_SCALE = 256 };

typedef struct {
    int ply; // of the board, when the sums were last right
    int totals[MAX_POINTS + 1][2];
    int weights[CELL_COUNT][2];
} Evaluator;

void evaluator_init(Evaluator *evaluator, const Board *board);

// Call before each board_undo of a move that may have been evaluated.
void evaluator_retract(Evaluator *evaluator, const Board *board);

// For the side to move.
int evaluator_value(Evaluator *evaluator, const Board *board);
void evaluator_score_moves(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores);

#endif
