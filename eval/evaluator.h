// What a position and a move are worth. An evaluator follows one board, lazily: moves that are
// taken back before anything is asked cost nothing.
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include "eval/model.h"

#include <math.h>

// A value of VALUE_SCALE, and a move score of POLICY_SCALE, multiply the odds by e.
enum { VALUE_SCALE = 200, MAX_VALUE = 6000, POLICY_SCALE = 256 };

static inline double value_win_rate(int value) {
    return 1 / (1 + exp(-value / (double)VALUE_SCALE));
}

// An *uncertainty* is a distance in value on a logarithmic scale: LEAST_UNCERTAINTY_POINTS at 0,
// and twice as far every UNCERTAINTY_PER_DOUBLING. The network's output of 0 is the middle of the
// scale.
enum {
    MAX_UNCERTAINTY = 15,
    LEAST_UNCERTAINTY_POINTS = 24,
    UNCERTAINTY_PER_DOUBLING = 3,
    UNCERTAINTY_PER_UNIT = 4
};

// A search finds a position worse than its value by more than `down` about one time in six, and
// better by more than `up` as often.
typedef struct {
    int16_t value;
    uint8_t down, up;
} Eval;

static inline int uncertainty_points(int uncertainty) {
    static const int STEPS[UNCERTAINTY_PER_DOUBLING] = {LEAST_UNCERTAINTY_POINTS, 30, 38};
    return STEPS[uncertainty % UNCERTAINTY_PER_DOUBLING]
           << (uncertainty / UNCERTAINTY_PER_DOUBLING);
}

// It may be asked about boards up to this many moves past evaluator_init.
enum { MAX_EVALUATED_PLY = 128 };

typedef struct Evaluator Evaluator;

// NULL when out of memory.
Evaluator *evaluator_create(void);
void evaluator_destroy(Evaluator *evaluator);
size_t evaluator_bytes(void);

// The board must be fresh from board_init, with the network's patterns.
void evaluator_init(Evaluator *evaluator, const Network *network, const Board *board);

// Optional, before a move that will probably be evaluated: its rows are fetched while it is played.
void evaluator_prefetch(const Evaluator *evaluator, const Board *board, Cell move);

// Call before each board_undo of a move that may have been evaluated.
void evaluator_retract(Evaluator *evaluator, const Board *board);

// For the side to move.
Eval evaluator_evaluate(Evaluator *evaluator, const Board *board);

// Scores moves of the side to move; the scores mean something only against each other. The fast
// policy leaves out each move's neighbours: a little worse, and several times as fast.
void evaluator_full_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores);
void evaluator_fast_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores);

// For debugging: whether the sums that it has kept up equal those of a fresh start.
bool evaluator_is_consistent(Evaluator *evaluator, const Board *board);

#endif
