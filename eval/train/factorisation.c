#include "eval/train/factorisation.h"

#include "eval/train/floats.h"

#include <string.h>

// Seldom called, and in line it would crowd the registers of a hot loop.
__attribute__((noinline)) static void add_fold(Factorisation *folds, const Patterns *patterns,
                                               unsigned line_row) {
    Recipe *recipe = &folds->recipes[patterns->rule][line_row];
    if (!recipe->count)
        for (Stone colour = BLACK; colour <= WHITE; colour++)
            recipe->count = (uint8_t)parameters_line_rows(
                patterns->rule, &patterns->patterns[line_row / SLANT_COUNT],
                (int)(line_row % SLANT_COUNT), colour, recipe->rows[colour]);
    int fold = ++folds->fold_count;
    folds->fold_of[line_row] = (uint16_t)fold;
    folds->folded[fold] = (uint16_t)line_row;
    folds->blank[fold] = recipe->count == 1;
    EACH (colour, 2) {
        float row[CHANNELS] = {0};
        EACH (r, recipe->count)
            add_scaled(row, folds->model->rows[recipe->rows[colour][r]], 1, CHANNELS);
        memcpy(folds->lines[fold].row.lanes + colour * CHANNELS, row, sizeof row);
    }
}

static void release_lines(Factorisation *folds) {
    for (int fold = 1; fold <= folds->fold_count; fold++) {
        const Recipe *recipe = &folds->recipes[folds->rule][folds->folded[fold]];
        for (int colour = 0; colour < 2 && folds->gradient; colour++)
            EACH (i, recipe->count)
                add_scaled(folds->gradient->rows[recipe->rows[colour][i]],
                           folds->lines[fold].slope.lanes + colour * CHANNELS, 1, CHANNELS);
        folds->fold_of[folds->folded[fold]] = 0;
        clear(&folds->lines[fold].slope);
    }
    folds->fold_count = 0;
}

__attribute__((noinline)) static void add_quadrant(Factorisation *folds, int number) {
    int row = quadrant_row(number);
    folds->quadrant_rows[number] = (uint16_t)row;
    if (folds->met[row])
        return;
    folds->met[row] = (uint16_t)number;
    Fold *fold = &folds->quadrants[row];
    clear(&fold->slope);
    for (Stone colour = BLACK; colour <= WHITE; colour++) {
        float *lanes = fold->row.lanes + colour * CHANNELS;
        int seen = quadrant_seen_by(number, colour);
        int flanks[QUADRANT_FLANKS];
        memcpy(lanes, folds->model->quadrants[quadrant_row(seen)], CHANNELS * sizeof *lanes);
        for (int i = quadrant_list_flanks(seen, flanks) - 1; i >= 0; i--)
            add_scaled(lanes, folds->model->flanks[flanks[i] / 2][flanks[i] % 2], 1, CHANNELS);
    }
}

static void release_quadrants(Factorisation *folds) {
    NamedParameters *gradient = folds->gradient;
    for (int row = 1; row < QUADRANT_ROWS && gradient; row++) {
        for (Stone colour = BLACK; colour <= WHITE && folds->met[row]; colour++) {
            const float *slopes = folds->quadrants[row].slope.lanes + colour * CHANNELS;
            int seen = quadrant_seen_by(folds->met[row], colour);
            int flanks[QUADRANT_FLANKS];
            add_scaled(gradient->quadrants[quadrant_row(seen)], slopes, 1, CHANNELS);
            for (int i = quadrant_list_flanks(seen, flanks) - 1; i >= 0; i--)
                add_scaled(gradient->flanks[flanks[i] / 2][flanks[i] % 2], slopes, 1, CHANNELS);
        }
    }
    memset(folds->quadrant_rows, 0, sizeof folds->quadrant_rows);
    memset(folds->met, 0, sizeof folds->met);
}

static void number_quadrants(Quadrants *numbers, const Board *board) {
    memset(numbers, 0, sizeof *numbers);
    for (int y = 1; y <= board->height; y++) {
        for (uint32_t stones = board->played_rows[y]; stones; stones &= stones - 1) {
            Cell cell = (Cell)(y * ROW_STRIDE + lowest_bit(stones));
            quadrants_add(numbers, cell, board->stones[cell]);
        }
    }
}

// Returns whether the cell is active.
static bool fold_cell(Factorisation *folds, const Board *board, int x, int y, Active *active) {
    active->cell = (Cell)(y * ROW_STRIDE + x);
    const uint16_t *numbers = quadrants_of(&folds->numbers, active->cell);
    bool blank = true;
    EACH (direction, DIRECTION_COUNT) {
        unsigned row = network_row(board_axes(board, active->cell)[direction].line.pattern,
                                   (unsigned)direction);
        if (!folds->fold_of[row])
            add_fold(folds, board->patterns, row);
        unsigned fold = folds->fold_of[row];
        active->folds[direction] = &folds->lines[fold];
        blank &= folds->blank[fold];
    }
    for (unsigned quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        unsigned number = numbers[quadrant];
        blank &= number == 0;
        if ((number != 0) & !folds->quadrant_rows[number])
            add_quadrant(folds, (int)number);
        active->folds[DIRECTION_COUNT + quadrant] = &folds->quadrants[folds->quadrant_rows[number]];
    }
    return !blank;
}

void factorisation_begin(Factorisation *folds, const NamedParameters *model,
                         NamedParameters *gradient) {
    folds->model = model;
    folds->gradient = gradient;
}

int factorisation_list_actives(Factorisation *folds, const Board *board, Active *actives) {
    if (folds->rule != board->patterns->rule)
        release_lines(folds);
    folds->rule = board->patterns->rule;
    number_quadrants(&folds->numbers, board);
    int count = 0;
    for (int y = 1; y <= board->height; y++)
        for (uint64_t empty = board->empty_lines[0][y] >> MAX_REACH; empty; empty &= empty - 1)
            count += fold_cell(folds, board, lowest_bit(empty), y, &actives[count]);
    return count;
}

void factorisation_finish(Factorisation *folds) {
    release_lines(folds);
    release_quadrants(folds);
}
