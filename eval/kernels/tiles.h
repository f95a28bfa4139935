// The board is cut into *tiles* of 3x3 cells, with narrower ones at both edges where the side is no
// multiple of three, so that the cut is symmetric. A *region* is a square of four tiles, and has
// the number of its top left one.
#ifndef EVAL_KERNELS_TILES_H
#define EVAL_KERNELS_TILES_H

#include "engine/board/cells.h"

// Columns and rows of tiles count from 1, inside a frame.
enum { TILE_SIDE = 3, TILE_STRIDE = 12, TILE_COUNT = TILE_STRIDE * TILE_STRIDE };
_Static_assert((MAX_SIDE + 4) / TILE_SIDE + 2 <= TILE_STRIDE, "the tiles and their frame fit");

// A move changes tiles up to two away, whose numbers lie within NEAR_REACH of its own.
enum { NEAR_REACH = 2 * TILE_STRIDE + 2, NEAR_TILES = 2 * NEAR_REACH + 1, MOST_CHANGED_TILES = 25 };

// Inclusive. It is empty if right < left.
typedef struct {
    int left, top, right, bottom;
} TileBox;

// The column or row of tiles that holds a cell's, which counts from 1 and may lie off the board.
static inline int tile_along(int place, int side) {
    return (clamp_int(place, 1, side) - 1 + side % TILE_SIDE) / TILE_SIDE + 1;
}

static inline int tile_of_cell(Cell cell, int width, int height) {
    return tile_along(cell / ROW_STRIDE, height) * TILE_STRIDE +
           tile_along(cell % ROW_STRIDE, width);
}

// The least box that holds `box`, and all cells within `reach` of `cell`.
static inline TileBox tile_box_with(TileBox box, Cell cell, int reach, int width, int height) {
    int x = cell % ROW_STRIDE;
    int y = cell / ROW_STRIDE;
    return (TileBox){min_int(box.left, tile_along(x - reach, width)),
                     min_int(box.top, tile_along(y - reach, height)),
                     max_int(box.right, tile_along(x + reach, width)),
                     max_int(box.bottom, tile_along(y + reach, height))};
}

#define NO_TILES ((TileBox){TILE_STRIDE, TILE_STRIDE, 0, 0})

// The regions that hold a tile of the box.
static inline TileBox tile_box_regions(TileBox box, int width, int height) {
    return (TileBox){max_int(box.left - 1, 1), max_int(box.top - 1, 1),
                     min_int(box.right, tile_along(width, width) - 1),
                     min_int(box.bottom, tile_along(height, height) - 1)};
}

#endif
