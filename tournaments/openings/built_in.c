#include "tournaments/openings/suite.h"

#include "engine/base/text.h"

enum { LARGE_SIDE = 20 };

static const unsigned char FREESTYLE[] = {
#include "tournaments/openings/suites/freestyle-15.txt.inc"
    0};
static const unsigned char STANDARD[] = {
#include "tournaments/openings/suites/standard-15.txt.inc"
    0};
static const unsigned char RENJU[] = {
#include "tournaments/openings/suites/renju-15.txt.inc"
    0};
static const unsigned char CARO[] = {
#include "tournaments/openings/suites/caro-15.txt.inc"
    0};
static const unsigned char CARO6[] = {
#include "tournaments/openings/suites/caro6-15.txt.inc"
    0};
static const unsigned char FREESTYLE_LARGE[] = {
#include "tournaments/openings/suites/freestyle-20.txt.inc"
    0};

static const unsigned char *const DEFAULT_SUITES[RULE_COUNT] = {
    [RULE_FREESTYLE] = FREESTYLE, [RULE_STANDARD] = STANDARD, [RULE_RENJU] = RENJU,
    [RULE_CARO] = CARO,           [RULE_CARO6] = CARO6,
};

static bool parse(Suite *suite, const unsigned char *lines, Error *error) {
    Text text = {0};
    text_add(&text, (const char *)lines);
    bool parsed = text.failed ? FAIL(error, "out of memory")
                              : suite_parse(suite, text.data, NOTATION_POS, error);
    text_free(&text);
    return parsed;
}

// An opening's balance owes most to the edges near it, so it keeps its distance from those.
static int shift_for(int coordinate, int side) {
    return coordinate > DEFAULT_SIDE / 2 ? side - DEFAULT_SIDE : 0;
}

static bool move_opening(const Suite *source, size_t index, Game *moved) {
    Game game;
    game_init_from(&game, &source->board);
    suite_play(source, index, 0, &game);
    int right = shift_for(game.moves[0].x, moved->start.width);
    int down = shift_for(game.moves[0].y, moved->start.height);
    for (int i = 0; i < game.move_count; i++)
        if (!game_play(moved, point_at(game.moves[i].x + right, game.moves[i].y + down), NULL))
            return false;
    return moved->status == STATUS_PLAYING;
}

static bool borrow(Suite *suite, const Suite *source) {
    Game game;
    for (size_t i = 0; i < source->count; i++) {
        game_init_from(&game, &suite->board);
        if (move_opening(source, i, &game) && !suite_add(suite, &game))
            return false;
    }
    game_init_from(&game, &suite->board);
    return suite->count > 0 || suite_add(suite, &game);
}

bool suite_load_built_in(Suite *suite, bool *is_borrowed, Error *error) {
    Rule rule = suite->board.rule;
    int side = suite->board.width == suite->board.height ? suite->board.width : 0;
    *is_borrowed = false;
    if (side == DEFAULT_SIDE)
        return parse(suite, DEFAULT_SUITES[rule], error);
    if (side == LARGE_SIDE && rule == RULE_FREESTYLE)
        return parse(suite, FREESTYLE_LARGE, error);
    *is_borrowed = true;
    Suite source = {0};
    position_init(&source.board, rule, DEFAULT_SIDE, DEFAULT_SIDE);
    bool loaded = parse(&source, DEFAULT_SUITES[rule], error) &&
                  (borrow(suite, &source) || FAIL(error, "out of memory"));
    suite_free(&source);
    return loaded;
}
