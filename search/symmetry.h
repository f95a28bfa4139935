// In a symmetric position, moves that are mirror images are worth the same, so the root searches
// one of them. A set of symmetries has a bit for each of point_transform's.
#ifndef SEARCH_SYMMETRY_H
#define SEARCH_SYMMETRY_H

#include "engine/brain.h"

// Those that keep the position, and the moves that the limits allow, as they are.
unsigned symmetry_find(const Position *position, const BrainLimits *limits);

// Of its images, the root searches the one that comes last on the board.
bool symmetry_is_searched(unsigned symmetries, const Position *position, Point point);

// Writes the images of a line that begin with another move, and returns how many: at most `room`.
int symmetry_list_images(unsigned symmetries, const Position *position, const BrainLine *line,
                         BrainLine *images, int room);

#endif
