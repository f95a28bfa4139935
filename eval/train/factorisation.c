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

static int stones_in(int census, int colour) {
    return colour == BLACK ? census % RING_BASE : census / RING_BASE;
}

static void fold_rings(Factorisation *folds) {
    memset(folds->rings, 0, sizeof folds->rings);
    EACH (ring, FLANK_RINGS)
        EACH (census, CENSUS_COUNT)
            EACH (colour, 2)
                EACH (other, 2)
                    add_scaled(folds->rings[ring][census].row.lanes + colour * CHANNELS,
                               folds->model->flanks[ring][other],
                               (float)stones_in(census, colour ^ other), CHANNELS);
}

static void release_rings(Factorisation *folds) {
    EACH (ring, FLANK_RINGS)
        EACH (census, CENSUS_COUNT)
            EACH (colour, 2)
                EACH (other, 2)
                    add_scaled(folds->gradient->flanks[ring][other],
                               folds->rings[ring][census].slope.lanes + colour * CHANNELS,
                               (float)stones_in(census, colour ^ other), CHANNELS);
}

static void take_censuses(Factorisation *folds, const Board *board) {
    memset(folds->censuses, 0, sizeof *folds->censuses * (size_t)(board->height + 1 + FLANK_REACH));
    for (int y = 1; y <= board->height; y++) {
        for (uint32_t stones = board->played_rows[y]; stones; stones &= stones - 1) {
            int x = lowest_bit(stones);
            uint32_t weight = board->stones[y * ROW_STRIDE + x] == BLACK ? 1 : RING_BASE;
            EACH (dy, FLANK_ROWS)
                EACH (dx, 8)
                    folds->censuses[y + dy][x + dx] += weight * folds->stamp[dy][dx];
        }
    }
}

// Returns whether the cell is active.
static bool fold_cell(Factorisation *folds, const Board *board, int x, int y, Active *active) {
    uint32_t censuses = folds->censuses[y + FLANK_REACH][x + FLANK_REACH];
    bool blank = censuses == 0;
    active->cell = (Cell)(y * ROW_STRIDE + x);
    EACH (direction, DIRECTION_COUNT) {
        unsigned row = network_row(board_axes(board, active->cell)[direction].line.pattern,
                                   (unsigned)direction);
        if (!folds->fold_of[row])
            add_fold(folds, board->patterns, row);
        unsigned fold = folds->fold_of[row];
        active->folds[direction] = &folds->lines[fold];
        blank &= folds->blank[fold];
    }
    EACH (ring, FLANK_RINGS)
        active->folds[DIRECTION_COUNT + ring] = &folds->rings[ring][censuses >> 8 * ring & 0xffU];
    return !blank;
}

void factorisation_begin(Factorisation *folds, const NamedParameters *model,
                         NamedParameters *gradient) {
    folds->model = model;
    folds->gradient = gradient;
    fold_rings(folds);
    for (unsigned place = 0; place < FLANK_PLACES; place++)
        folds->stamp[place / 8][place % 8] = (uint32_t)(FLANKS >> place & 1U)
                                             << 8 * flank_ring(place);
}

int factorisation_list_actives(Factorisation *folds, const Board *board, Active *actives) {
    if (folds->rule != board->patterns->rule)
        release_lines(folds);
    folds->rule = board->patterns->rule;
    take_censuses(folds, board);
    int count = 0;
    for (int y = 1; y <= board->height; y++)
        for (uint64_t empty = board->empty_lines[0][y] >> MAX_REACH; empty; empty &= empty - 1)
            count += fold_cell(folds, board, lowest_bit(empty), y, &actives[count]);
    return count;
}

void factorisation_finish(Factorisation *folds) {
    release_lines(folds);
    if (folds->gradient)
        release_rings(folds);
}
