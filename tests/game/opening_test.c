#include "engine/base/scan.h"
#include "engine/formats/notation.h"
#include "engine/game/opening.h"
#include "engine/game/opening_shape.h"
#include "tests/support/run.h"

#include <stdlib.h>

static Point point_of(const char *text) {
    Point points[MAX_POINTS];
    int count = 0;
    CHECK(notation_read_points(text, 15, 15, ORIGIN_BOTTOM, points, &count, NULL));
    return points[0];
}

static OpeningAction action_of(const char *word) {
    if (scan_is_digit(word[0]))
        return (OpeningAction){.kind = ACTION_NUMBER, .number = (int)strtol(word, NULL, 10)};
    if (scan_is_digit(word[1]))
        return (OpeningAction){.kind = ACTION_POINT, .point = point_of(word)};
    return (OpeningAction){.kind = scan_equal(word, "swap")   ? ACTION_SWAP
                                   : scan_equal(word, "stay") ? ACTION_STAY
                                                              : ACTION_EXTEND};
}

// Plays the words, and spells who acted on each: A or B, then after a '/' who is due.
static const char *play(Opening *opening, OpeningRule rule, const char *words) {
    CHECK(opening_start(opening, rule, opening_usual_rule(rule), 15, 15, NULL));
    const char *seats = "";
    char *cursor = run_format("%s", words);
    for (const char *word; (word = scan_word(&cursor)) != NULL;) {
        seats = run_format("%s%c", seats, "AB"[opening_task(opening).seat]);
        Error error;
        CHECK_THAT(opening_act(opening, action_of(word), &error), "%s: %s", word, error.text);
    }
    return run_format("%s/%c", seats, "AB"[opening_task(opening).seat]);
}

#define TEN "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"

TEST(opening_rules_give_each_action_to_the_right_seat) {
    static const struct {
        OpeningRule rule;
        const char *words, *seats, *moves;
    } CASES[] = {
        {OPENING_FREE, "", "/A", ""},
        {OPENING_SWAP, "a1 c3 o9 swap", "AAAB/A", "a1c3o9"},
        {OPENING_SWAP2, "a1 c3 o9 stay", "AAAB/B", "a1c3o9"},
        {OPENING_SWAP2, "a1 c3 o9 extend d4 e5 stay", "AAABBBA/B", "a1c3o9d4e5"},
        {OPENING_SWAP2, "a1 c3 o9 extend d4 e5 swap", "AAABBBA/A", "a1c3o9d4e5"},
        {OPENING_PRO, "h8 h9 k8", "ABA/B", "h8h9k8"},
        {OPENING_LONG_PRO, "h8 a1 h4", "ABA/B", "h8a1h4"},
        {OPENING_RIF, "h8 h9 j10 swap a1 b1 b2 b2 c3", "AAABABBAA/B", "h8h9j10a1b2c3"},
        {OPENING_YAMAGUCHI, "h8 i9 j6 3 stay a1 b1 b2 b3 b1 c3", "AAAABBAAABB/A", "h8i9j6a1b1c3"},
        {OPENING_SOOSORV, "h8 i9 j6 swap a1 1 swap b1 b1 c3", "AAABAABABB/A", "h8i9j6a1b1c3"},
        {OPENING_TARAGUCHI, "h8 swap h9 swap j10 stay k11 swap l12 stay a1", "ABABABBABAA/B",
         "h8h9j10k11l12a1"},
        {OPENING_TARAGUCHI, "h8 stay h9 stay j10 stay k11 extend " TEN " a7 b1",
         "ABBAABBAAAAAAAAAAABB/A", "h8h9j10k11a7b1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Opening opening;
        char moves[MOVES_TEXT_SIZE];
        CHECK_TEXT(play(&opening, CASES[i].rule, CASES[i].words), CASES[i].seats);
        CHECK_EQ(opening_task(&opening).phase, PHASE_OVER);
        CHECK_TEXT(notation_write_moves(moves, opening.game.moves, opening.game.move_count, 15,
                                        ORIGIN_BOTTOM),
                   CASES[i].moves);
    }
}

TEST(opening_rules_refuse_what_they_forbid_and_change_nothing) {
    static const struct {
        OpeningRule rule;
        const char *words, *refused, *cause;
    } CASES[] = {
        {OPENING_FREE, "", "h8", "the opening is over"},
        {OPENING_SWAP, "a1", "a1", "already taken"},
        {OPENING_SWAP, "a1 a2", "swap", "a stone is due"},
        {OPENING_SWAP, "a1 a2 a3", "extend", "the only choice here is the colour"},
        {OPENING_SWAP2, "a1 a2 a3", "a4", "a choice of colour is due"},
        {OPENING_SWAP2, "a1 a2 a3 extend a4 a5", "extend", "the only choice"},
        {OPENING_PRO, "", "h9", "on the centre"},
        {OPENING_PRO, "h8 a1", "j10", "outside the central 5x5"},
        {OPENING_LONG_PRO, "h8 a1", "k8", "outside the central 7x7"},
        {OPENING_RIF, "h8", "h10", "within the central 3x3"},
        {OPENING_RIF, "h8 h9", "k8", "within the central 5x5"},
        {OPENING_RIF, "h8 h9 h6 stay h5 i7", "i7", "already offered"},
        {OPENING_RIF, "h8 h9 h6 stay h5 i7", "g7", "mirror image"},
        {OPENING_RIF, "h8 h9 h6 stay h5 i8", "i6", "mirror image"},
        {OPENING_RIF, "h8 h9 h6 stay h5 i7 i8", "a1", "one of the offered"},
        {OPENING_YAMAGUCHI, "h8 h9 h6", "21", "from 1 to 20"},
        {OPENING_SOOSORV, "h8 h9 h6 stay a1", "9", "from 1 to 8"},
        {OPENING_SOOSORV, "h8 h9 h6 stay a1", "0", "from 1 to 8"},
        {OPENING_SOOSORV, "h8 h9 h6 stay a1", "swap", "the number of fifth moves is due"},
        {OPENING_TARAGUCHI, "h8 stay h9 stay h6 stay", "h4", "within the central 7x7"},
        {OPENING_TARAGUCHI, "h8 stay h9 stay h6 stay h5 stay", "h3", "within the central 9x9"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Opening opening;
        Error error;
        play(&opening, CASES[i].rule, CASES[i].words);
        Opening before = opening;
        CHECK(!opening_act(&opening, action_of(CASES[i].refused), &error));
        CHECK_CONTAINS(error.text, CASES[i].cause);
        CHECK(opening.step == before.step && opening.action_count == before.action_count &&
              opening.offer_count == before.offer_count &&
              opening.game.move_count == before.game.move_count);
    }
}

TEST(opening_undo_restores_offers_and_colours) {
    Opening opening;
    play(&opening, OPENING_RIF, "h8 h9 j10 swap a1 b1 b2 b2");
    CHECK(opening_undo(&opening));
    CHECK(opening_task(&opening).phase == PHASE_KEEP && opening.offer_count == 2);
    CHECK(opening.black == SEAT_SECOND && opening.game.move_count == 4);
    for (int i = 0; i < 7; i++)
        CHECK(opening_undo(&opening));
    CHECK(opening.black == SEAT_FIRST && !opening_undo(&opening));
}

TEST(opening_rules_allow_a_pass_only_in_renju_and_after_the_sixth_stone) {
    Opening opening;
    play(&opening, OPENING_RIF, "h8 h9 j10 swap a1 b1 b2 b2");
    CHECK(!opening_allows_pass(&opening));
    CHECK(opening_act(&opening, action_of("c3"), NULL) && opening_allows_pass(&opening));
    play(&opening, OPENING_SWAP, "a1 c3 o9 swap");
    CHECK(!opening_allows_pass(&opening));
}

TEST(opening_rules_with_a_centre_need_room) {
    Opening opening;
    Error error;
    CHECK(opening_start(&opening, OPENING_SWAP2, RULE_STANDARD, 5, 5, NULL));
    CHECK(!opening_start(&opening, OPENING_TARAGUCHI, RULE_RENJU, 15, 8, &error));
    CHECK_CONTAINS(error.text, "at least 9x9");
}

static Game game_of(const char *moves) {
    Game game;
    game_init(&game, RULE_RENJU, 15, 15);
    CHECK(notation_read_moves(moves, ORIGIN_BOTTOM, &game, NULL));
    return game;
}

TEST(opening_twins_leave_one_move_of_each_kind) {
    static const char *const SHAPES[] = {"h8h9h6h5", "h8i9i8h9", "h8h9i9j9", "b2", ""};
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        Position position = game_of(SHAPES[i]).position;
        Position marked = position;
        Point points[MAX_POINTS];
        for (int j = opening_list_twins(&position, points) - 1; j >= 0; j--)
            position_set(&marked, points[j], DEAD);
        for (int j = 0; j < 225; j += 7) {
            int alike = 0;
            for (int k = 0; k < 225; k++)
                alike += position_at(&marked, point_at(k % 15, k / 15)) == EMPTY &&
                         opening_moves_alike(&position, point_at(j % 15, j / 15),
                                             point_at(k % 15, k / 15));
            CHECK_EQ(alike, position_at(&position, point_at(j % 15, j / 15)) == EMPTY);
        }
    }
}

TEST(opening_names_cover_the_26_in_every_orientation) {
    const char *seen = "";
    int count = 0;
    for (int i = 0; i < 9 * 25; i++) {
        Game game = game_of("h8");
        if (!game_play(&game, point_at(6 + i % 3, 6 + i / 3 % 3), NULL) ||
            !game_play(&game, point_at(5 + i / 9 % 5, 5 + i / 45), NULL))
            continue;
        const char *name = opening_name(&game);
        CHECK(name);
        count += !strstr(seen, name);
        seen = strstr(seen, name) ? seen : run_format("%s%s", seen, name);
    }
    CHECK_EQ(count, 26);
    static const char *const NAMED[][2] = {{"h8h9i9a1", "Kagetsu (D4)"},
                                           {"h8g7g9", "Hogetsu (I7)"},
                                           {"h8i8f8", "Zuisei (D11)"},
                                           {"h8i9f6", "Suisei (I13)"}};
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++) {
        Game game = game_of(NAMED[i][0]);
        CHECK_TEXT(opening_name(&game), NAMED[i][1]);
    }
    static const char *const NAMELESS[] = {"h8h9", "h7h8i8", "h8h10i9", "h8h9k8"};
    for (size_t i = 0; i < sizeof NAMELESS / sizeof *NAMELESS; i++) {
        Game game = game_of(NAMELESS[i]);
        CHECK(!opening_name(&game));
    }
}
