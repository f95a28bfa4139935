#include "eval/kernels/quadrants.h"
#include "eval/weights/weights.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

// A quadrant's cells in the order of its digits, as steps away from its own cell.
static const int STEPS[QUADRANT_CELLS][2] = {{1, 1}, {2, 2}, {2, 1}, {3, 1},
                                             {3, 2}, {1, 2}, {1, 3}, {2, 3}};

// Quadrant 0 lies towards higher x and y. `mirrored` swaps its two sides.
static int read_number(const Position *position, Point from, int quadrant, bool mirrored) {
    int number = 0;
    for (int i = QUADRANT_CELLS - 1; i >= 0; i--) {
        Point point = point_at(from.x + (quadrant % 2 ? -1 : 1) * STEPS[i][mirrored],
                               from.y + (quadrant / 2 ? -1 : 1) * STEPS[i][!mirrored]);
        Stone stone = position_contains(position, point) ? position_at(position, point) : EMPTY;
        number = 3 * number + (stone <= WHITE ? 1 + (int)stone : 0);
    }
    return number;
}

TEST(quadrants_hold_the_stones_round_each_cell_and_mirror_images_share_a_row) {
    static const Quadrants BLANK;
    Random random = {1};
    Position position;
    position_init(&position, RULE_FREESTYLE, MAX_SIDE, MAX_SIDE);
    Quadrants quadrants = BLANK;
    for (int i = 0; i < MAX_POINTS / 2; i++) {
        Point point = sample_empty_point(&position, &random);
        quadrants_add(&quadrants, cell_at(point), position.to_move);
        position_play(&position, point);
    }
    for (int i = 0; i < MAX_POINTS * QUADRANT_COUNT; i++) {
        Point point = point_at(i % MAX_SIDE, i / MAX_SIDE % MAX_SIDE);
        int number = quadrants_of(&quadrants, cell_at(point))[i / MAX_POINTS];
        CHECK_EQ(number, read_number(&position, point, i / MAX_POINTS, false));
        CHECK_EQ(quadrant_row(number),
                 quadrant_row(read_number(&position, point, i / MAX_POINTS, true)));
    }
    for (int i = 0; i < MAX_POINTS; i++) {
        Point point = point_at(i % MAX_SIDE, i / MAX_SIDE);
        if (position_at(&position, point) != EMPTY)
            quadrants_remove(&quadrants, cell_at(point), position_at(&position, point));
    }
    CHECK(memcmp(&quadrants, &BLANK, sizeof BLANK) == 0);
}

TEST(every_row_of_quadrants_serves_one_or_two_numbers) {
    int uses[QUADRANT_ROWS] = {0};
    for (int number = 0; number < QUADRANT_NUMBERS; number++) {
        uses[quadrant_row(number)]++;
        CHECK_EQ(quadrant_seen_by(quadrant_seen_by(number, WHITE), WHITE), number);
    }
    for (int row = 0; row < QUADRANT_ROWS; row++)
        CHECK(uses[row] == 1 || uses[row] == 2);
}

TEST(the_flanks_are_the_near_cells_off_the_lines) {
    for (int place = 0; place < 64; place++) {
        int dx = abs(place % 8 - QUADRANT_REACH);
        int dy = abs(place / 8 - QUADRANT_REACH);
        bool seen = dx && dy && max_int(dx, dy) <= QUADRANT_REACH && dx + dy < 2 * QUADRANT_REACH;
        CHECK_EQ(QUADRANT_PLACES >> place & 1U, seen);
        if (seen)
            CHECK_EQ(quadrant_sighting(place, WHITE).flank, dx == dy ? 0 : 2 * (dx + dy - 2));
    }
}
