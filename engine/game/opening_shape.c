#include "engine/game/opening_shape.h"

#include "engine/base/numbers.h"

#include <stddef.h>

// The second and third stones, from the first.
static const struct {
    const char *name;
    Point second, third;
} NAMES[] = {
    {"Kansei (D1)", {0, 1}, {0, 2}},      {"Keigetsu (D2)", {0, 1}, {1, 2}},
    {"Sosei (D3)", {0, 1}, {2, 2}},       {"Kagetsu (D4)", {0, 1}, {1, 1}},
    {"Zangetsu (D5)", {0, 1}, {2, 1}},    {"Ugetsu (D6)", {0, 1}, {1, 0}},
    {"Kinsei (D7)", {0, 1}, {2, 0}},      {"Shogetsu (D8)", {0, 1}, {0, -1}},
    {"Kyugetsu (D9)", {0, 1}, {1, -1}},   {"Shingetsu (D10)", {0, 1}, {2, -1}},
    {"Zuisei (D11)", {0, 1}, {0, -2}},    {"Sangetsu (D12)", {0, 1}, {1, -2}},
    {"Yusei (D13)", {0, 1}, {2, -2}},     {"Chosei (I1)", {1, 1}, {2, 2}},
    {"Kyogetsu (I2)", {1, 1}, {2, 1}},    {"Kosei (I3)", {1, 1}, {2, 0}},
    {"Suigetsu (I4)", {1, 1}, {2, -1}},   {"Ryusei (I5)", {1, 1}, {2, -2}},
    {"Ungetsu (I6)", {1, 1}, {1, 0}},     {"Hogetsu (I7)", {1, 1}, {1, -1}},
    {"Rangetsu (I8)", {1, 1}, {1, -2}},   {"Gingetsu (I9)", {1, 1}, {0, -1}},
    {"Myojo (I10)", {1, 1}, {0, -2}},     {"Shagetsu (I11)", {1, 1}, {-1, -1}},
    {"Meigetsu (I12)", {1, 1}, {-1, -2}}, {"Suisei (I13)", {1, 1}, {-2, -2}},
};

// A mirror or turn about the middle of the stones, which is half of `middle`.
typedef struct {
    int symmetry;
    Point middle;
} ShapeSymmetry;

// Off every board when it falls between points.
static Point image_of(Point point, ShapeSymmetry shape) {
    Point doubled = point_at(2 * point.x - shape.middle.x, 2 * point.y - shape.middle.y);
    Point turned = point_transform(doubled, shape.symmetry, 1, 1);
    int x = turned.x + shape.middle.x;
    int y = turned.y + shape.middle.y;
    return x % 2 || y % 2 ? point_at(-1, -1) : point_at(x / 2, y / 2);
}

int opening_list_stones(const Position *position, Point stones[MAX_POINTS]) {
    int count = 0;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) != EMPTY)
                stones[count++] = point_at(x, y);
    return count;
}

// Those that keep the stones in place. Without stones, they are about the middle of the board.
static int list_symmetries(const Position *position, ShapeSymmetry shapes[SYMMETRY_COUNT]) {
    Point stones[MAX_POINTS];
    int stone_count = opening_list_stones(position, stones);
    Point low = point_at(position->width - 1, position->height - 1);
    Point high = {0};
    for (int i = 0; i < stone_count; i++) {
        low = point_at(min_int(low.x, stones[i].x), min_int(low.y, stones[i].y));
        high = point_at(max_int(high.x, stones[i].x), max_int(high.y, stones[i].y));
    }
    int count = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        ShapeSymmetry shape = {symmetry, point_at(low.x + high.x, low.y + high.y)};
        int kept = 0;
        while (kept < stone_count && position_at(position, image_of(stones[kept], shape)) ==
                                         position_at(position, stones[kept]))
            kept++;
        if (kept == stone_count)
            shapes[count++] = shape;
    }
    return count;
}

bool opening_moves_alike(const Position *position, Point a, Point b) {
    ShapeSymmetry shapes[SYMMETRY_COUNT];
    for (int i = list_symmetries(position, shapes) - 1; i >= 0; i--)
        if (point_equal(image_of(a, shapes[i]), b))
            return true;
    return false;
}

// By distance from the centre, and different for every point.
static int rank_of(const Position *position, Point point) {
    int dx = 2 * point.x - (position->width - 1);
    int dy = 2 * point.y - (position->height - 1);
    return (dx * dx + dy * dy) * MAX_POINTS + point.y * MAX_SIDE + point.x;
}

int opening_list_twins(const Position *position, Point twins[MAX_POINTS]) {
    ShapeSymmetry shapes[SYMMETRY_COUNT];
    int shape_count = list_symmetries(position, shapes);
    int count = 0;
    for (int i = 0; shape_count > 1 && i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        bool is_twin = false;
        for (int j = 0; j < shape_count; j++) {
            Point image = image_of(point, shapes[j]);
            is_twin |= position_at(position, image) == EMPTY &&
                       rank_of(position, image) < rank_of(position, point);
        }
        if (is_twin)
            twins[count++] = point;
    }
    return count;
}

static Point from_first(const Game *game, int move, int symmetry) {
    Point first = game->moves[0];
    return point_transform(point_at(game->moves[move].x - first.x, game->moves[move].y - first.y),
                           symmetry, 1, 1);
}

const char *opening_name(const Game *game) {
    const Position *start = &game->start;
    if (game->move_count < 3 || !point_equal(game->moves[0], opening_centre(start)) ||
        !position_contains(start, game->moves[1]) || !position_contains(start, game->moves[2]) ||
        start->to_move != BLACK || position_count(start, EMPTY) != start->width * start->height)
        return NULL;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        for (int i = 0; i < COUNT(NAMES); i++)
            if (point_equal(from_first(game, 1, symmetry), NAMES[i].second) &&
                point_equal(from_first(game, 2, symmetry), NAMES[i].third))
                return NAMES[i].name;
    return NULL;
}
