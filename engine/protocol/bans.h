// The moves that a user of Yixin-Board has ruled out, and a search that does without them.
#ifndef ENGINE_PROTOCOL_BANS_H
#define ENGINE_PROTOCOL_BANS_H

#include "engine/brain.h"
#include "engine/game/tree.h"
#include "engine/protocol/stones.h"

// All zeros is none.
typedef struct {
    bool blocked[MAX_SIDE][MAX_SIDE];      // by [y][x]: for the move to be played
    bool forbidden[2][MAX_SIDE][MAX_SIDE]; // by colour too: there, and along blocked paths
    Tree paths;                            // games from the empty board whose last move is banned
} Bans;

void bans_free(Bans *bans);

// Blocks the last of the moves after the others, or lifts that block.
bool bans_set_path(Bans *bans, const Stones *moves, bool is_blocked, Error *error);

// Adds the moves banned in the game's position to the `count` in `points`, and returns the new
// count.
int bans_list(const Bans *bans, const Game *game, Point points[MAX_POINTS], int count);

// Whether a blocked path leads on from the game's position, past its next move.
bool bans_lie_ahead(const Bans *bans, const Game *game);

// As brain_search, for a game with bans ahead and limits without a match clock. What it calls
// proven holds only without the banned moves.
void bans_search(const Bans *bans, Brain *brain, const Game *game, const BrainLimits *limits,
                 BrainResult *result);

#endif
