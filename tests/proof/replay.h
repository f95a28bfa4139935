// Plays a proof's strategy against every sequence of defences, with no zones at all: a defence that
// is not listed gets the moves that follow the pass. That is slow, and plainly sound.
#ifndef TESTS_PROOF_REPLAY_H
#define TESTS_PROOF_REPLAY_H

#include "engine/game/tree.h"

typedef enum { REPLAY_FAILS, REPLAY_WINS, REPLAY_TOO_LONG } ReplayEnd;

// The tree must be well formed. It gives up after `moves` moves.
ReplayEnd replay_proof(const Tree *tree, const Position *position, Stone winner, long moves);

#endif
