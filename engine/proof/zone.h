// Zones: which further stones of the defender's a proof can bear, by the plain rules alone.
//
// Every point has a *level*. A set of further stones is *harmless* if, for every n, fewer than n
// of them stand on points of level n or less. So none may stand at level 1, one at level 2, and so
// on. A proof still wins with any harmless set added; docs/proofs.md gives the argument.
#ifndef ENGINE_PROOF_ZONE_H
#define ENGINE_PROOF_ZONE_H

#include "engine/game/rules.h"

enum { ZONE_TOP_LEVEL = 5 };

typedef struct {
    uint8_t levels[MAX_SIDE][MAX_SIDE]; // by [y][x]; those of taken points mean nothing
} Zone;

// All but the first of these only ever lower levels.
void zone_fill(Zone *zone, int level);
void zone_merge(Zone *zone, const Zone *other);

// What the side to move needs for its legal `move`: that the game is not lost already, that the
// point is free and no foul, and that the move still wins if it does now.
void zone_add_move(Zone *zone, const Position *position, Point move);

// Keeps black's `point` a foul, or no foul.
void zone_add_foul_test(Zone *zone, const Position *position, Point point);

// Whether the defence is one more harmless stone for the proof after a pass.
static inline bool zone_covers(const Zone *after_pass, Point defence) {
    return after_pass->levels[defence.y][defence.x] > 1;
}

// Makes the zone after a pass that of the position before it, where one stone is still to come.
void zone_spend_stone(Zone *zone);

#endif
