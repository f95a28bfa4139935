// What a search learns of the network's errors, and which other positions that reaches.
#include "search/correction.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

#include "engine/formats/notation.h"

// Black has a closed three on row 8, so two points that make a four.
#define CLOSED_THREE "h8g8i8a1j8"

static Traits traits_after(const char *root, const char *moves) {
    Position position = sample_from_moves(RULE_FREESTYLE, root);
    Board *board = sample_board();
    board_init(board, sample_patterns(position.rule), &position);
    Point points[MAX_POINTS];
    int count = 0;
    CHECK(
        notation_read_points(moves, DEFAULT_SIDE, DEFAULT_SIDE, ORIGIN_TOP, points, &count, NULL));
    for (int i = 0; i < count; i++)
        board_play(board, cell_at(points[i]));
    Traits traits;
    correction_find_traits(board, &traits);
    return traits;
}

// The correction of one position, once searches of another have all ended higher than expected.
static int carried(Traits taught, Traits asked) {
    static History history;
    history = (History){0};
    for (int i = 0; i < 20; i++)
        correction_learn(&history, &taught, 4 * PLY, FULL_SURPRISE);
    return correction_of(&history, &asked);
}

TEST(a_correction_follows_the_last_move_and_no_unrelated_one) {
    Traits taught = traits_after("h8", "a1c13");
    int own = carried(taught, taught);
    int same_move = carried(taught, traits_after("h8", "o1c13"));
    CHECK(own > same_move && same_move > 0);
    CHECK_EQ(carried(taught, traits_after("h8", "o1m13")), 0);
}

TEST(a_correction_follows_a_threat_while_it_stands_and_the_same_side_moves) {
    Traits taught = traits_after(CLOSED_THREE, "a15c13");
    CHECK(carried(taught, traits_after(CLOSED_THREE, "o1o14")) > 0);
    CHECK_EQ(carried(taught, traits_after(CLOSED_THREE, "k8o14")), 0);
    CHECK_EQ(carried(taught, traits_after(CLOSED_THREE, "o1")), 0);
}

TEST(a_board_full_of_threats_keeps_within_the_traits) {
    Random random = {1};
    Board *board = sample_board();
    int most = 0;
    for (int i = 0; i < 100; i++) {
        Position position;
        sample_scattered(&position, (Rule)(i % RULE_COUNT), THREAT_FOUL, &random);
        board_init(board, sample_patterns(position.rule), &position);
        Traits traits;
        correction_find_traits(board, &traits);
        most = max_int(most, traits.count);
    }
    CHECK_EQ(most, MAX_TRAITS);
}
