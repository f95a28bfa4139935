// What the first stones look like: their mirror images, and the names of renju's 26 openings.
#ifndef ENGINE_GAME_OPENING_SHAPE_H
#define ENGINE_GAME_OPENING_SHAPE_H

#include "engine/game/game.h"

static inline Point opening_centre(const Position *position) {
    return point_at(position->width / 2, position->height / 2);
}

int opening_list_stones(const Position *position, Point stones[MAX_POINTS]);

// Whether two moves are mirror images: a mirror or turn that keeps the stones in place takes one to
// the other. The board's edges are ignored, which is the stricter of the two readings in use.
bool opening_moves_alike(const Position *position, Point a, Point b);

// Lists the empty points that are alike to one nearer the centre, which leaves one of each kind.
int opening_list_twins(const Position *position, Point twins[MAX_POINTS]);

// The name of the opening that the first three moves make, such as "Kagetsu (D4)" or
// "Hogetsu (I7)": direct or indirect, and its number. NULL if they make none of the 26.
const char *opening_name(const Game *game);

#endif
