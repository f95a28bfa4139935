// What the rows of the model add up to for each cell of a board, and the way back for gradients.
#ifndef EVAL_TRAIN_FACTORISATION_H
#define EVAL_TRAIN_FACTORISATION_H

#include "eval/nnue/network.h"
#include "eval/train/floats.h"
#include "eval/train/parameters.h"

// A pattern's rows are added up when it is first met, and their gradient is handed out when the
// rule changes or the batch ends. Both are by colour.
typedef struct {
    Lanes row, slope;
} Fold;

// The rows of the model that make up a pattern's.
typedef struct {
    uint8_t count; // 0 until they are listed
    uint16_t rows[2][MAX_LINE_ROWS];
} Recipe;

enum { LINE_ROWS = SLANT_COUNT * MAX_PATTERNS, ACTIVE_FOLDS = DIRECTION_COUNT + QUADRANT_COUNT };

// An empty cell with a stone in sight. The features of all other cells are zero.
typedef struct {
    Cell cell;
    Fold *folds[ACTIVE_FOLDS];
} Active;

// Starts as all zeros.
typedef struct {
    const NamedParameters *model;
    NamedParameters *gradient; // may be NULL
    int fold_count;
    Rule rule; // of the folds
    Fold lines[LINE_ROWS];
    uint16_t fold_of[LINE_ROWS]; // by network_row; from 1, or 0 for none
    uint16_t folded[LINE_ROWS];  // by fold: its network_row
    bool blank[LINE_ROWS];       // by fold
    Recipe recipes[RULE_COUNT][LINE_ROWS];
    Fold quadrants[QUADRANT_ROWS];
    uint16_t quadrant_rows[QUADRANT_NUMBERS]; // 0 until the number is met in this batch
    uint16_t met[QUADRANT_ROWS];              // by row: a number that was met, or 0
    Quadrants numbers;                        // of the board
} Factorisation;

// Starts a batch, during which the model must not change.
void factorisation_begin(Factorisation *folds, const NamedParameters *model,
                         NamedParameters *gradient);

// Lists the board's active cells, and returns how many. They last until the next call.
int factorisation_list_actives(Factorisation *folds, const Board *board, Active *actives);

// Adds the folds' slopes to the gradient.
void factorisation_finish(Factorisation *folds);

#endif
