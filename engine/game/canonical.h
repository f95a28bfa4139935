// A position under the board's symmetries, so that transpositions and mirror images meet.
// Symmetries are numbered as in point_transform. A board that is not square has only the first
// four.
#ifndef ENGINE_GAME_CANONICAL_H
#define ENGINE_GAME_CANONICAL_H

#include "engine/game/position.h"

#include <stddef.h>

// Keys are stored in users' files. Any change to their bytes is a new version.
enum { CANONICAL_VERSION = 1 };
enum { CANONICAL_HEAD_BYTES = 6, CANONICAL_MAX_BYTES = CANONICAL_HEAD_BYTES + 2 * MAX_POINTS };

// The bytes are the rule, width, height, number of stones (two, high first) and side to move, and
// then two for each stone: 32 * Stone + x, and y. The stones are in ascending order, and are those
// of the image whose bytes come first. The same on every platform and in every build.
typedef struct {
    int symmetry; // the lowest that takes the position to that image
    size_t size;
    uint8_t bytes[CANONICAL_MAX_BYTES];
} CanonicalKey;

void canonical_key(const Position *position, CanonicalKey *key);

// Whether the two positions are images of one another.
bool canonical_equal(const CanonicalKey *a, const CanonicalKey *b);

// Of the bytes alone, and as lasting as they are.
uint64_t canonical_hash(const CanonicalKey *key);

// The image that these bytes of a key describe. False if they describe no position.
bool canonical_position(const uint8_t *bytes, size_t size, Position *position);

// 8 for a square board, else 4.
int symmetry_count(const Position *position);

// The symmetry that undoes this one.
int symmetry_inverse(int symmetry);

// Whether the symmetry leaves every stone on one of its own colour.
bool symmetry_keeps(const Position *position, int symmetry);

// Any of the eight, on any board. `image` is not `position`.
void position_transform(const Position *position, int symmetry, Position *image);

#endif
