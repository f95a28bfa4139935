#include "engine/game/rules.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

// In the order of the board's directions.
static const Point STEPS[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

// One line through a point, laid along the top of an empty board, further than any pattern reaches.
enum { CENTRE = MAX_REACH + 2, LENGTH = 2 * CENTRE + 1 };

static void lay_out(Position *line, const Position *position, Point point, Point step) {
    position_init(line, position->rule, LENGTH, MIN_SIDE);
    for (int i = -CENTRE; i <= CENTRE; i++)
        position_set(line, point_at(CENTRE + i, 0),
                     position_at(position, point_at(point.x + i * step.x, point.y + i * step.y)));
}

static bool makes(Position *line, Stone colour, Kind kind);

// Counts the empty points where one more `stone` leaves it true, or false, that `kind` is made.
static int count_stones(Position *line, Stone stone, Stone colour, Kind kind, bool made) {
    int count = 0;
    for (int x = 0; x < LENGTH; x++) {
        if (x == CENTRE || line->stones[0][x] != EMPTY)
            continue;
        line->stones[0][x] = (uint8_t)stone;
        count += makes(line, colour, kind) == made;
        line->stones[0][x] = EMPTY;
    }
    return count;
}

// Whether a stone in the centre makes `kind` or better, straight from the definitions.
static bool makes(Position *line, Stone colour, Kind kind) {
    Point centre = point_at(CENTRE, 0);
    bool five = rules_wins(line, centre, colour, NULL);
    if (five || kind == KIND_FIVE)
        return five;
    if (kind == KIND_FOUL)
        return colour == BLACK && rules_foul(line, centre) != FOUL_NONE;
    if (kind < KIND_FOUR)
        return count_stones(line, colour, colour, kind + 2, true) > 0;
    if (!count_stones(line, colour, colour, KIND_FIVE, true) || makes(line, colour, KIND_FOUL))
        return false;
    return kind == KIND_FOUR ||
           !count_stones(line, stone_opponent(colour), colour, KIND_FOUR, false);
}

// The kinds below a three prove nothing, and would take long to work out.
static Kind plain_kind(Position *line, Stone colour) {
    Kind kind = KIND_FIVE;
    while (kind >= KIND_THREE && !makes(line, colour, kind))
        kind--;
    return kind;
}

TEST(patterns_agree_with_the_plain_rules) {
    Board *board = sample_board();
    Random random = {4};
    bool seen[KIND_COUNT] = {0};
    for (int i = 0; i < 1500 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, (Rule)(i % RULE_COUNT), THREAT_FOUL, &random);
        board_init(board, sample_patterns(position.rule), &position);
        Stone colour = (Stone)random_below(&random, 2);
        const CellSet *set = &board->threat_cells[colour][1 + random_below(&random, THREAT_FIVE)];
        Point point =
            set->used ? cell_point(cells_first(set)) : sample_empty_point(&position, &random);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Position line;
            lay_out(&line, &position, point, STEPS[direction]);
            Kind kind = board_kind(board, cell_at(point), direction, colour);
            seen[kind] = true;
            CHECK_THAT(plain_kind(&line, colour) == (kind < KIND_THREE ? KIND_THREE - 1 : kind),
                       "colour %d has kind %d in %s", colour, kind, sample_text(&line));
        }
    }
    for (int kind = 0; kind < KIND_COUNT; kind++)
        CHECK(seen[kind]);
}

TEST(every_rule_has_room_for_its_patterns) {
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const Patterns *patterns = sample_patterns((Rule)rule);
        CHECK(patterns->pattern_count <= MAX_PATTERNS);
        for (int shape = 0; shape < patterns->side_count * patterns->side_count; shape++)
            CHECK(patterns->lines[shape].pattern < patterns->pattern_count);
    }
}

TEST(sides_and_their_numbers_match_one_to_one) {
    for (int number = 0; number < MAX_SIDES; number++) {
        Side side = side_from_number(number);
        CHECK_EQ(side_number(&side), number);
        CHECK_EQ(side.length <= INNER_REACH, number < INNER_SIDES);
    }
}
