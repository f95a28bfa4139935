// A starting position and the moves played from it, judged by the plain rules.
#ifndef ENGINE_GAME_GAME_H
#define ENGINE_GAME_GAME_H

#include "engine/error.h"
#include "engine/game/rules.h"

// The move that puts down no stone.
#define POINT_PASS ((Point){-1, -1})

static inline bool point_is_pass(Point point) {
    return point_equal(point, POINT_PASS);
}

typedef struct {
    Position start;          // empty unless stones were set up
    Position position;       // after all the moves
    Point moves[MAX_POINTS]; // passes included, and they count towards this limit
    int move_count;
    Status status;
    Run run;   // the winning row; length 0 when there is none
    Foul foul; // set when the last move lost the game by a foul
} Game;

void game_init(Game *game, Rule rule, int width, int height);
void game_init_from(Game *game, const Position *start);

// Plays for the side to move. A foul is a move, and loses. Fails, changing nothing, when the game
// is over or the point is off the board or taken; the caller adds which move it was.
bool game_play(Game *game, Point point, Error *error);

// As game_play, but takes POINT_PASS too. The second pass in a row draws the game. Gomocup's
// protocol has no passes, so what referees it calls game_play.
bool game_play_or_pass(Game *game, Point point, Error *error);

// Takes the last move back; false when there is none.
bool game_undo(Game *game);

#endif
