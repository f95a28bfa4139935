// Where a training game starts: its rule, its board and its first stones.
#ifndef TOURNAMENTS_SELFPLAY_START_H
#define TOURNAMENTS_SELFPLAY_START_H

#include "engine/base/random.h"
#include "engine/brain.h"
#include "engine/game/game.h"

// A rule and a board. ANY_RULE, or a width of 0, draws one from the training mix.
enum { ANY_RULE = -1 };
typedef struct {
    int rule;
    int width, height;
} League;

// Draws an opening. With `even`, it is one that `judge` finds roughly even.
bool start_draw(Brain *judge, League league, bool even, Random *random, Game *game, Error *error);

#endif
