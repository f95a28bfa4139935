// One game between brains in this process, limited by nodes.
#ifndef TOURNAMENTS_SELFPLAY_PLAYOUT_H
#define TOURNAMENTS_SELFPLAY_PLAYOUT_H

#include "engine/base/random.h"
#include "engine/brain.h"
#include "engine/formats/selfplay.h"

// Fails if memory was short, since the result is then not the one that the seed stands for.
bool playout_search(Brain *brain, const Position *position, BrainLimits limits, BrainResult *result,
                    Error *error);

// Plays on until the game ends, is proven or drags on, and gives black's share of the point.
bool playout_duel(Brain *const players[2], int nodes, const Game *opening, double *black_points,
                  Error *error);

// Plays a game to learn from, by the nodes and the branches of its provenance. A few moves stray
// from the best. The caller sets the game's number, seed and provenance.
bool playout_record(Brain *brain, const Game *opening, Random *random, PlayedGame *game,
                    Error *error);

#endif
