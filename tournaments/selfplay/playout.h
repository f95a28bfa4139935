// One game between two brains in this process, limited by nodes.
#ifndef TOURNAMENTS_SELFPLAY_PLAYOUT_H
#define TOURNAMENTS_SELFPLAY_PLAYOUT_H

#include "engine/base/random.h"
#include "engine/brain.h"
#include "engine/formats/selfplay.h"

// A rule and a board. ANY_RULE, or a width of 0, draws one from the training mix.
enum { ANY_RULE = -1 };
typedef struct {
    int rule;
    int width, height;
} League;

// Starts a game with a few random stones, anywhere on the board, that `judge` finds roughly even.
void playout_open(Brain *judge, League league, Random *random, PlayedGame *game);

// Plays on until the game ends, is proven or drags on. With `random`, a few moves stray from the
// best, so that the data also holds the doubtful positions that a search has to judge.
void playout_finish(Brain *const players[2], uint64_t nodes, Random *random, PlayedGame *game);

// Black's share of the point: by the result, else by a proof, else a half.
double playout_black_points(const PlayedGame *game);

#endif
