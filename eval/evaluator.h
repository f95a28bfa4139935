// What a position and a move are worth. An evaluator follows one board, lazily: moves that are
// taken back before anything is asked cost nothing.
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include "eval/network.h"

// A value of VALUE_SCALE, and a move score of POLICY_SCALE, multiply the odds by e.
enum { VALUE_SCALE = 200, MAX_VALUE = 6000, POLICY_SCALE = UNIT };

// A *doubt* is a distance in value on a logarithmic scale: LEAST_DOUBT_POINTS at 0, and twice as
// far every DOUBTS_PER_DOUBLING. The network's output of 0 is the middle of the scale.
enum { MAX_DOUBT = 15, LEAST_DOUBT_POINTS = 24, DOUBTS_PER_DOUBLING = 3, DOUBTS_PER_UNIT = 4 };

// A search finds a position worse than its value by more than `fall` about one time in six, and
// better by more than `rise` as often.
typedef struct {
    int16_t value;
    uint8_t fall, rise;
} Appraisal;

static inline int doubt_points(int doubt) {
    static const int STEPS[DOUBTS_PER_DOUBLING] = {LEAST_DOUBT_POINTS, 30, 38};
    return STEPS[doubt % DOUBTS_PER_DOUBLING] << (doubt / DOUBTS_PER_DOUBLING);
}

// It may be asked about boards up to this many moves past evaluator_init.
enum { MAX_EVALUATED_PLY = 128 };

// A move writes the totals of the cells that it changes to fresh slots, and their numbers to a
// fresh map, so that taking it back undoes nothing. Slot 0 is zero, for stones and the margin.
enum { SLOT_COUNT = 1 + MAX_POINTS + MAX_EVALUATED_PLY * (MAX_CHANGES + FLANK_COUNT) };

typedef struct {
    const Network *network;
    int ply;        // of the board, as far as it has been followed
    int hidden_ply; // that `hidden` belongs to, or -1
    int16_t hidden[HIDDEN];
    uint64_t empty_rows[ROW_STRIDE + 2 * FLANK_REACH]; // a bit for each cell, in a frame of zeros
    // By ply:
    unsigned free_slots[MAX_EVALUATED_PLY + 1];
    Row sums[MAX_EVALUATED_PLY + 1]; // of every empty cell's features
    uint16_t slot_maps[MAX_EVALUATED_PLY + 1][CELL_COUNT];
    Row slots[SLOT_COUNT];
} Evaluator;

// The board must be fresh from board_init, and the network made for its rule.
void evaluator_init(Evaluator *evaluator, const Network *network, const Board *board);

// Call before each board_undo of a move that may have been evaluated.
void evaluator_retract(Evaluator *evaluator, const Board *board);

// Call with each board_pass.
static inline void evaluator_pass(Evaluator *evaluator) {
    evaluator->hidden_ply = -1;
}

// For the side to move. Move scores mean something only against each other.
Appraisal evaluator_appraise(Evaluator *evaluator, const Board *board);
void evaluator_score_moves(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                           int32_t *scores);

// The same as evaluator_appraise, but quicker if nothing more is asked at or below this position.
Appraisal evaluator_appraise_leaf(Evaluator *evaluator, const Board *board);

// Scores moves without looking at their neighbours: a little worse, and several times as fast.
void evaluator_glance_at_moves(Evaluator *evaluator, const Board *board, const Cell *cells,
                               int count, int32_t *scores);

#endif
