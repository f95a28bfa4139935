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

typedef enum {
    START_ANY,    // an opening
    START_EVEN,   // one that the judge finds roughly even
    START_TANGLE, // a dense cluster such as no game leads to, which the judge cannot decide
} Start;

bool start_draw(Brain *judge, League league, Start start, Random *random, Game *game, Error *error);

#endif
