#include "tests/support/samples.h"

#include "engine/formats/notation.h"
#include "tests/support/test.h"

#include <stdlib.h>

const Patterns *sample_patterns(Rule rule) {
    static Patterns *built[RULE_COUNT];
    if (!built[rule])
        built[rule] = patterns_create(rule);
    CHECK(built[rule]);
    return built[rule];
}

Board *sample_board(void) {
    Board *board = malloc(sizeof *board);
    CHECK(board);
    test_defer(free, board);
    return board;
}

const char *sample_text(const Position *position) {
    static char text[BOARD_TEXT_SIZE];
    return notation_write_board(text, position);
}

Position sample_from_moves(Rule rule, const char *moves) {
    Game game;
    game_init(&game, rule, DEFAULT_SIDE, DEFAULT_SIDE);
    CHECK_THAT(notation_read_moves(moves, ORIGIN_TOP, &game, NULL), "cannot play %s", moves);
    return game.position;
}

Position sample_from_board(const char *text) {
    Position position;
    CHECK_THAT(notation_read_board(text, &position, NULL), "cannot read %s", text);
    return position;
}

Point sample_empty_point(const Position *position, Random *random) {
    for (;;) {
        int x = random_below(random, position->width);
        Point point = point_at(x, random_below(random, position->height));
        if (position_at(position, point) == EMPTY)
            return point;
    }
}

typedef struct {
    Point centre;
    int radius;
    int stones;
    int black_percent; // 0 to take turns
    Threat most;
} Recipe;

static void add_stones(Position *position, Recipe recipe, Random *random) {
    enum { TRIES_PER_STONE = 12 };
    static Board board;
    board_init(&board, sample_patterns(position->rule), position);
    for (int i = 0; i < recipe.stones * TRIES_PER_STONE && board.ply < recipe.stones; i++) {
        int dx = random_below(random, 2 * recipe.radius + 1) - recipe.radius;
        int dy = random_below(random, 2 * recipe.radius + 1) - recipe.radius;
        Point point = point_at(recipe.centre.x + dx, recipe.centre.y + dy);
        Stone colour = board.to_move;
        if (recipe.black_percent)
            colour = random_below(random, 100) < recipe.black_percent ? BLACK : WHITE;
        if (position_at(position, point) != EMPTY || board.empty_count == 1 ||
            board_threat(&board, cell_at(point), colour) > recipe.most)
            continue;
        board_place(&board, cell_at(point), colour);
        position_set(position, point, colour);
    }
    position->to_move = board.to_move;
}

static void start(Position *position, Rule rule, int longest_side, Random *random) {
    int width = MIN_SIDE + random_below(random, longest_side - MIN_SIDE + 1);
    int height = MIN_SIDE + random_below(random, longest_side - MIN_SIDE + 1);
    position_init(position, rule, width, height);
    position->to_move = (Stone)random_below(random, 2);
    for (int dead = random_below(random, 4) ? 0 : 1 + width * height / 25; dead > 0; dead--)
        position_set(position, sample_empty_point(position, random), DEAD);
}

void sample_scattered(Position *position, Rule rule, Threat most, Random *random) {
    start(position, rule, random_below(random, 8) ? 12 : MAX_SIDE, random);
    Recipe recipe = {.centre = sample_empty_point(position, random), .most = most};
    recipe.radius = 3 + random_below(random, 6);
    int area = 0;
    for (int y = -recipe.radius; y <= recipe.radius; y++)
        for (int x = -recipe.radius; x <= recipe.radius; x++)
            area += position_contains(position, point_at(recipe.centre.x + x, recipe.centre.y + y));
    int density = 15 + random_below(random, random_below(random, 4) ? 35 : 80);
    recipe.stones = area * density / 100;
    recipe.black_percent = 20 + random_below(random, 65);
    add_stones(position, recipe, random);
}

void sample_endgame(Position *position, Rule rule, int empty_count, Random *random) {
    enum { LONGEST_SIDE = 7 };
    start(position, rule, LONGEST_SIDE, random);
    Recipe recipe = {.centre = point_at(LONGEST_SIDE / 2, LONGEST_SIDE / 2),
                     .radius = LONGEST_SIDE / 2,
                     .black_percent = 20 + random_below(random, 65),
                     .most = THREAT_NONE};
    for (; recipe.most < THREAT_FOUR; recipe.most++) {
        recipe.stones = position_count(position, EMPTY) - empty_count;
        add_stones(position, recipe, random);
    }
}

void sample_middlegame(Position *position, Rule rule, int side, Random *random) {
    position_init(position, rule, side, side);
    Recipe recipe = {.centre = point_at(side / 2, side / 2), .radius = 3, .most = THREAT_NONE};
    recipe.stones = 8 + random_below(random, 14);
    add_stones(position, recipe, random);
}
