// A cell's four *quadrants* are the 3x3 squares that touch its corners, each less its far corner.
// They show the shapes that no line does. A quadrant has two cells on the diagonal, and on each
// side of that three *flanks*, one of each *ring*: (2, 1), (3, 1) and (3, 2) from the cell.
#ifndef EVAL_KERNELS_QUADRANTS_H
#define EVAL_KERNELS_QUADRANTS_H

#include "engine/board/cells.h"

#include <stddef.h>

enum { QUADRANT_COUNT = 4, QUADRANT_REACH = 3, FLANK_RINGS = 3 };
enum { QUADRANT_FLANKS = 2 * FLANK_RINGS, QUADRANT_CELLS = 2 + QUADRANT_FLANKS };

// A quadrant's *number* has a digit in base 3 for each cell: 1 for black, 2 for white, else 0. The
// diagonal comes first, from the centre out, and then each side's flanks.
enum { DIAGONAL_NUMBERS = 3 * 3, SIDE_NUMBERS = 3 * 3 * 3 };
enum { QUADRANT_NUMBERS = DIAGONAL_NUMBERS * SIDE_NUMBERS * SIDE_NUMBERS };

// Lists the stones on the flanks, each as 2 * ring + colour, and returns how many there are.
int quadrant_list_flanks(int number, int flanks[QUADRANT_FLANKS]);

// A *place* numbers a cell of the square round a stone: 8 * row + column. A set of places is a
// uint64_t, and this is the set of those that have the stone in a quadrant.
enum { PLACE_ROWS = 2 * QUADRANT_REACH + 1, PLACE_COUNT = 8 * PLACE_ROWS };
#define QUADRANT_PLACES ((uint64_t)0x36777700777736)

// How far the stone's cell lies beyond that of place 0.
enum { PLACE_ORIGIN = QUADRANT_REACH * (ROW_STRIDE + 1) };

// The numbers of every cell's quadrants, in a frame. All zeros is an empty board.
typedef struct {
    uint16_t numbers[(CELL_COUNT + 2 * PLACE_ORIGIN) * QUADRANT_COUNT];
} Quadrants;

static inline const uint16_t *quadrants_of(const Quadrants *quadrants, Cell cell) {
    return &quadrants->numbers[(size_t)(cell + PLACE_ORIGIN) * QUADRANT_COUNT];
}

void quadrants_add(Quadrants *quadrants, Cell stone, Stone colour);
void quadrants_remove(Quadrants *quadrants, Cell stone, Stone colour);

// How the cell at one of the QUADRANT_PLACES sees a stone.
typedef struct {
    int16_t offset; // from the stone to the cell
    int16_t index;  // of the number that changes, from the stone's own first
    uint16_t gain;  // of that number
    uint16_t flank; // 1 + what quadrant_list_flanks lists, or 0 on a diagonal
} Sighting;

Sighting quadrant_sighting(int place, Stone colour);

#endif
