// Cells: points numbered so that a step in any direction is one addition, and sets of them.
#ifndef ENGINE_BOARD_CELLS_H
#define ENGINE_BOARD_CELLS_H

#include "engine/base/numbers.h"
#include "engine/game/position.h"

// A margin of one row and one column lets a cell's eight neighbours be read without a test.
typedef uint16_t Cell;
enum { NO_CELL = 0, ROW_STRIDE = 32, CELL_COUNT = (MAX_SIDE + 2) * ROW_STRIDE };

_Static_assert(MAX_SIDE + 2 <= ROW_STRIDE, "a row and its margins fit the bits of a word");

static inline Cell cell_at(Point point) {
    return (Cell)((point.y + 1) * ROW_STRIDE + point.x + 1);
}

static inline Point cell_point(Cell cell) {
    return point_at(cell % ROW_STRIDE - 1, cell / ROW_STRIDE - 1);
}

// All zeros is the empty set.
typedef struct {
    uint32_t used; // a bit for each row that is not empty
    uint32_t rows[ROW_STRIDE - 1];
} CellSet;

static inline bool cells_contain(const CellSet *set, Cell cell) {
    return set->rows[cell / ROW_STRIDE] >> (cell % ROW_STRIDE) & 1U;
}

static inline void cells_add(CellSet *set, Cell cell) {
    set->rows[cell / ROW_STRIDE] |= 1U << (cell % ROW_STRIDE);
    set->used |= 1U << (cell / ROW_STRIDE);
}

// The cell must be in the set.
static inline void cells_remove(CellSet *set, Cell cell) {
    uint32_t row = set->rows[cell / ROW_STRIDE] ^= 1U << (cell % ROW_STRIDE);
    set->used ^= (uint32_t)(row == 0) << (cell / ROW_STRIDE);
}

static inline void cells_add_all(CellSet *set, const CellSet *other) {
    set->used |= other->used;
    for (uint32_t used = other->used; used; used &= used - 1)
        set->rows[lowest_bit(used)] |= other->rows[lowest_bit(used)];
}

static inline void cells_keep_common(CellSet *set, const CellSet *other) {
    for (uint32_t used = set->used; used; used &= used - 1) {
        int row = lowest_bit(used);
        set->rows[row] &= other->rows[row];
        set->used ^= (uint32_t)(set->rows[row] == 0) << row;
    }
}

// The set must not be empty.
static inline Cell cells_first(const CellSet *set) {
    int row = lowest_bit(set->used);
    return (Cell)(row * ROW_STRIDE + lowest_bit(set->rows[row]));
}

// Writes the cells in rising order and returns how many there are.
static inline int cells_list(const CellSet *set, Cell *list) {
    int count = 0;
    for (uint32_t used = set->used; used; used &= used - 1) {
        int row = lowest_bit(used);
        for (uint32_t bits = set->rows[row]; bits; bits &= bits - 1)
            list[count++] = (Cell)(row * ROW_STRIDE + lowest_bit(bits));
    }
    return count;
}

#endif
