// A cell's *flanks* are the cells within FLANK_REACH that lie on none of its lines. The eight
// symmetries sort them into three rings, of which the knight's moves are the first.
#ifndef EVAL_KERNELS_FLANKS_H
#define EVAL_KERNELS_FLANKS_H

#include "engine/board/cells.h"

enum { FLANK_REACH = 3, FLANK_RINGS = 3, FLANK_COUNT = 8 * FLANK_RINGS };

// A *place* numbers a cell of the square round a centre: 8 * row + column. A set of places is a
// uint64_t, and this is the set of the flanks.
enum { FLANK_ROWS = 2 * FLANK_REACH + 1, FLANK_PLACES = 8 * FLANK_ROWS };
#define FLANKS ((uint64_t)0x36556300635536)

static inline int flank_ring(unsigned place) {
    static const uint8_t RINGS[FLANK_ROWS][8] = {
        {0, 2, 1, 0, 1, 2},    {2, 0, 0, 0, 0, 0, 2}, {1, 0, 0, 0, 0, 0, 1}, {0},
        {1, 0, 0, 0, 0, 0, 1}, {2, 0, 0, 0, 0, 0, 2}, {0, 2, 1, 0, 1, 2}};
    return ((const uint8_t *)RINGS)[place];
}

static inline unsigned flank_cell(Cell centre, unsigned place) {
    return centre - FLANK_REACH * (ROW_STRIDE + 1U) + place + place / 8 * (ROW_STRIDE - 8);
}

#endif
