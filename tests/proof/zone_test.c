#include "engine/proof/zone.h"

#include "tests/support/samples.h"
#include "tests/support/test.h"

// Adds stones of `colour` on up to four of the points outside the zone's level 1.
static void add_outside(Position *position, const Zone *zone, Stone colour, Random *random) {
    for (int i = 0; i < 4 && position_count(position, EMPTY) > 1; i++) {
        Point point = sample_empty_point(position, random);
        if (zone_covers(zone, point))
            position_set(position, point, colour);
    }
}

TEST(no_stone_outside_its_zone_changes_a_foul) {
    Random random = {31};
    int fouls = 0;
    for (int i = 0; i < 300 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, RULE_RENJU, THREAT_FOUL, &random);
        for (int j = 0; j < 40; j++) {
            Point point = sample_empty_point(&position, &random);
            Foul foul = rules_foul(&position, point);
            Zone zone;
            zone_fill(&zone, ZONE_TOP_LEVEL);
            zone_add_foul_test(&zone, &position, point);
            fouls += foul != FOUL_NONE;
            for (int k = 0; k < (foul ? 40 : 2); k++) {
                Position changed = position;
                add_outside(&changed, &zone, (Stone)(k % 2), &random);
                CHECK_THAT(rules_foul(&changed, point) == foul, "%s", sample_text(&changed));
            }
        }
    }
    CHECK(fouls > 0);
}

// Black's f6 makes two threes, but the one across is false: it can grow only at g6, a double four.
// A white stone on g10, in line with g6 but not with f6, makes it real.
TEST(a_stone_that_makes_a_false_three_real_is_in_the_zone) {
    Position position = sample_from_board("11/11/11/5x5/5xo4/1o1xx6/6x4/6x4/6x4/11/11 b renju");
    Point move = point_at(5, 5);
    Point spoiler = point_at(6, 9);
    CHECK_EQ(rules_foul(&position, move), FOUL_NONE);
    Zone zone;
    zone_fill(&zone, ZONE_TOP_LEVEL);
    zone_add_move(&zone, &position, move);
    CHECK(!zone_covers(&zone, spoiler) && zone_covers(&zone, point_at(10, 8)));
    position_set(&position, spoiler, WHITE);
    CHECK_EQ(rules_foul(&position, move), FOUL_DOUBLE_THREE);
}
