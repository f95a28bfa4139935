#include "engine/game/game.h"
#include "tests/support/test.h"

// Draws rows, joined by '/', from `left`, `top` of a 15x15 board. Returns the point marked '*'.
static Point draw(Position *position, Rule rule, const char *picture, int left, int top) {
    position_init(position, rule, 15, 15);
    Point marked = {0};
    for (Point at = point_at(left, top); *picture; picture++) {
        if (*picture == '/') {
            at = point_at(left, at.y + 1);
            continue;
        }
        if (*picture == '*')
            marked = at;
        else if (*picture != '.')
            position_set(position, at, *picture == 'x' ? BLACK : *picture == 'o' ? WHITE : DEAD);
        at.x++;
    }
    return marked;
}

TEST(each_rule_wins_by_its_own_rows) {
    static const struct {
        const char *row; // from the left edge
        Stone colour;
        const char *wins; // freestyle, standard, renju, caro, caro6
    } CASES[] = {
        {".xx*x.", BLACK, "-----"},   {".xx*xx.", BLACK, "+++++"},  {"oxx*xx.", BLACK, "+++++"},
        {"oxx*xxo", BLACK, "+++--"},  {"o.xx*xxo", BLACK, "+++++"}, {"xx*xxo", BLACK, "+++++"},
        {"#xx*xxo", BLACK, "+++++"},  {".xx*xxx.", BLACK, "+---+"}, {"oxx*xxxo", BLACK, "+---+"},
        {".oo*ooo.", WHITE, "+-+-+"}, {"xoo*oox", WHITE, "+++--"},  {"xx#*xx", BLACK, "-----"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        for (int rule = 0; rule < RULE_COUNT; rule++) {
            Position position;
            Point point = draw(&position, (Rule)rule, CASES[i].row, 0, 7);
            CHECK_THAT(rules_wins(&position, point, CASES[i].colour, NULL) ==
                           (CASES[i].wins[rule] == '+'),
                       "%s under %s", CASES[i].row, rule_name((Rule)rule));
        }
    }
}

TEST(renju_fouls) {
    static const struct {
        const char *picture;
        Foul foul;
    } CASES[] = {
        {"xx*xxx", FOUL_OVERLINE},
        {"x.x*x.x", FOUL_DOUBLE_FOUR},
        {"xx.*x.xx", FOUL_DOUBLE_FOUR},
        {"xxx.*.xxx", FOUL_DOUBLE_FOUR},
        {"xx*x", FOUL_NONE},
        {"*xx/x/x", FOUL_DOUBLE_THREE},
        {"*.xx/x/./x", FOUL_DOUBLE_THREE},
        {"*xxo/x/x", FOUL_NONE},
        {"*xxx/x/x", FOUL_NONE},
        {"*xxx/xx/x.x", FOUL_DOUBLE_THREE},
        {"*xxxxx/x/x/x/x", FOUL_NONE},             // a five that crosses an overline
        {"o.*xx.o/..x/..x", FOUL_NONE},            // no room for a straight four
        {"x..*xx..x/...x/...x", FOUL_NONE},        // either four would border an overline
        {"o.*xx/..x..x/..x..x/.....x", FOUL_NONE}, // the only straight four is a double four
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Position position;
        Point point = draw(&position, RULE_RENJU, CASES[i].picture, 3, 4);
        CHECK_THAT(rules_foul(&position, point) == CASES[i].foul, "%s", CASES[i].picture);
        position.rule = RULE_STANDARD;
        CHECK_EQ(rules_foul(&position, point), FOUL_NONE);
    }
}

TEST(rules_are_read_by_name_or_number) {
    Rule rule;
    CHECK(rule_parse("Caro6", &rule) && rule == RULE_CARO6);
    CHECK(rule_parse("9", &rule) && rule == RULE_CARO);
    CHECK(!rule_parse("2", &rule) && !rule_parse("", &rule) && !rule_parse("renjuu", &rule));
}

TEST(a_five_ends_the_game_until_it_is_undone) {
    Game game;
    game_init(&game, RULE_FREESTYLE, 7, 5);
    for (int i = 0; i < 9; i++)
        CHECK(game_play(&game, point_at(i / 2 + 1, i % 2), NULL));
    CHECK_EQ(game.status, STATUS_BLACK_WON);
    CHECK_EQ(rules_status(&game.position, NULL), STATUS_BLACK_WON);
    CHECK(game.run.length == 5 && game.run.points[0].x == 1 && game.run.points[4].x == 5);
    CHECK(!game_play(&game, point_at(0, 4), NULL));
    CHECK(game_undo(&game));
    CHECK(game.status == STATUS_PLAYING && game.run.length == 0);
    CHECK(!game_play(&game, point_at(1, 0), NULL) && !game_play(&game, point_at(0, 5), NULL));
    CHECK(game.move_count == 8 && game.position.to_move == BLACK);
}

TEST(a_foul_is_a_move_that_loses) {
    Position position;
    Point point = draw(&position, RULE_RENJU, "*xx/x/x", 5, 5);
    Game game;
    game_init_from(&game, &position);
    CHECK(game_play(&game, point, NULL));
    CHECK(game.status == STATUS_WHITE_WON && game.foul == FOUL_DOUBLE_THREE);
    CHECK(game_undo(&game) && game.foul == FOUL_NONE && !game_undo(&game));
}

TEST(a_full_board_is_a_draw) {
    Position position;
    position_init(&position, RULE_FREESTYLE, 5, 5);
    for (int i = 1; i < 25; i++)
        position_set(&position, point_at(i % 5, i / 5), (Stone)((i % 5 / 2 + i / 5) % 2));
    Game game;
    game_init_from(&game, &position);
    CHECK_EQ(game.status, STATUS_PLAYING);
    CHECK(game_play(&game, point_at(0, 0), NULL));
    CHECK_EQ(game.status, STATUS_DRAW);
}
