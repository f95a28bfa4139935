#include "engine/game/game.h"

void game_init(Game *game, Rule rule, int width, int height) {
    Position start;
    position_init(&start, rule, width, height);
    *game = (Game){.start = start, .position = start, .status = STATUS_PLAYING};
}

void game_init_from(Game *game, const Position *start) {
    Position copy = *start; // `start` may lie inside `game`
    *game = (Game){.start = copy, .position = copy};
    game->status = rules_status(&game->position, &game->run);
}

static bool is_full(const Position *position) {
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) == EMPTY)
                return false;
    return true;
}

static bool can_go_on(const Game *game, Error *error) {
    if (game->status != STATUS_PLAYING)
        return FAIL(error, "the game is already over");
    return game->move_count < MAX_POINTS ||
           FAIL(error, "the game is longer than the limit of %d moves", MAX_POINTS);
}

bool game_play(Game *game, Point point, Error *error) {
    Position *position = &game->position;
    if (!can_go_on(game, error))
        return false;
    if (!position_contains(position, point))
        return FAIL(error, "the point is off the %dx%d board", position->width, position->height);
    if (position_at(position, point) != EMPTY)
        return FAIL(error, "the point is already taken");

    Stone mover = position->to_move;
    game->foul = mover == BLACK ? rules_foul(position, point) : FOUL_NONE;
    position_play(position, point);
    game->moves[game->move_count++] = point;
    if (game->foul != FOUL_NONE)
        game->status = STATUS_WHITE_WON;
    else if (rules_wins(position, point, mover, &game->run))
        game->status = mover == BLACK ? STATUS_BLACK_WON : STATUS_WHITE_WON;
    else if (is_full(position))
        game->status = STATUS_DRAW;
    return true;
}

bool game_play_or_pass(Game *game, Point point, Error *error) {
    if (!point_is_pass(point))
        return game_play(game, point, error);
    if (!can_go_on(game, error))
        return false;
    if (game->move_count > 0 && point_is_pass(game->moves[game->move_count - 1]))
        game->status = STATUS_DRAW;
    game->moves[game->move_count++] = point;
    game->position.to_move = stone_opponent(game->position.to_move);
    return true;
}

bool game_undo(Game *game) {
    if (game->move_count == 0)
        return false;
    Point last = game->moves[--game->move_count];
    if (!point_is_pass(last))
        position_set(&game->position, last, EMPTY);
    game->position.to_move = stone_opponent(game->position.to_move);
    game->status = STATUS_PLAYING;
    game->run.length = 0;
    game->foul = FOUL_NONE;
    return true;
}
