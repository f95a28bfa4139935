// Random openings: a seeded scatter of a few stones, and a judge of how even they are.
#ifndef ENGINE_API_OPENING_RANDOM_H
#define ENGINE_API_OPENING_RANDOM_H

#include "engine/base/random.h"
#include "engine/brain.h"
#include "engine/game/game.h"

// Plays legal stones that win nothing, at most `reach` columns and rows from `centre`, until the
// game has `moves` moves. False when it found no room for them all.
bool opening_scatter(Game *game, Point centre, int reach, int moves, Random *random);

// One search, and how far from a half its win rate may lie.
typedef struct {
    uint64_t nodes;
    double margin;
} OpeningTrial;

// Whether the position passes each trial in turn. Most are lopsided, which a short first trial
// shows. The brain is not cleared.
bool opening_is_even(Brain *brain, const Position *position, const OpeningTrial *trials, int count);

#endif
