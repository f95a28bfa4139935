#include "eval/kernels/quadrants.h"

// What a black stone adds to the numbers round it, by place and quadrant.
#define STAMP_ROW(left, near, middle, far)                                                         \
    {                                                                                              \
        [left] = (far), [4 + (left)] = (middle), [8 + (left)] = (near), [17 + (left)] = (near),    \
        [21 + (left)] = (middle), [25 + (left)] = (far)                                            \
    }
static const uint16_t STAMP[PLACE_ROWS][8 * QUADRANT_COUNT] = {
    STAMP_ROW(0, 729, 2187, 0), STAMP_ROW(0, 243, 3, 81), STAMP_ROW(0, 1, 9, 27),    {0},
    STAMP_ROW(2, 1, 9, 27),     STAMP_ROW(2, 243, 3, 81), STAMP_ROW(2, 729, 2187, 0)};

int quadrant_list_flanks(int number, int flanks[QUADRANT_FLANKS]) {
    int count = 0;
    for (int i = 0, rest = number / DIAGONAL_NUMBERS; rest; i++, rest /= 3)
        if (rest % 3)
            flanks[count++] = 2 * (i % FLANK_RINGS) + rest % 3 - 1;
    return count;
}

static inline void stamp(Quadrants *quadrants, Cell stone, int times) {
    for (size_t y = 0; y < PLACE_ROWS; y++) {
        uint16_t *row = &quadrants->numbers[(stone + y * ROW_STRIDE) * QUADRANT_COUNT];
        for (int i = 0; y != QUADRANT_REACH && i < COUNT(*STAMP); i++)
            row[i] = (uint16_t)(row[i] + times * STAMP[y][i]);
    }
}

void quadrants_add(Quadrants *quadrants, Cell stone, Stone colour) {
    stamp(quadrants, stone, 1 + (int)colour);
}

void quadrants_remove(Quadrants *quadrants, Cell stone, Stone colour) {
    stamp(quadrants, stone, -1 - (int)colour);
}

Sighting quadrant_sighting(int place, Stone colour) {
    int x = place % 8;
    int y = place / 8;
    int offset = y * ROW_STRIDE + x - PLACE_ORIGIN;
    int quadrant = 2 * (y > QUADRANT_REACH) + (x > QUADRANT_REACH);
    int gain = (1 + (int)colour) * STAMP[y][x * QUADRANT_COUNT + quadrant];
    int flanks[QUADRANT_FLANKS];
    int flank = quadrant_list_flanks(gain, flanks) ? 1 + *flanks : 0;
    return (Sighting){(int16_t)offset, (int16_t)(offset * QUADRANT_COUNT + quadrant),
                      (uint16_t)gain, (uint16_t)flank};
}
