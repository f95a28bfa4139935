// A list of openings for one rule and board.
#ifndef TOURNAMENTS_OPENINGS_SUITE_H
#define TOURNAMENTS_OPENINGS_SUITE_H

#include "engine/game/game.h"

#include <stddef.h>

enum { SUITE_MAX_MB = 256 };

// An opening is a line of "0,0, 1,-1" from the centre, or of "h8i7". Unless the notation is
// given, each line shows its own.
typedef enum { NOTATION_EITHER, NOTATION_OFFSET, NOTATION_POS } SuiteNotation;

// Set `board` to an empty position, and zero the rest.
typedef struct {
    Position board;
    size_t count;
    size_t *ends; // where each opening's points end
    Point *points;
    size_t end_capacity, point_capacity;
} Suite;

void suite_free(Suite *suite);

// Adds the game's moves; false when out of memory.
bool suite_add(Suite *suite, const Game *game);

// These add at least one opening, or fail and name the line. They pass over blank lines and lines
// that begin with '#'. suite_parse cuts up `text`.
bool suite_parse(Suite *suite, char *text, SuiteNotation notation, Error *error);
bool suite_load(Suite *suite, const char *path, SuiteNotation notation, Error *error);

// Plays an opening onto an empty game. `symmetry` counts through those that the board has.
void suite_play(const Suite *suite, size_t index, int64_t symmetry, Game *game);

// Tells suites with other openings apart.
uint64_t suite_fingerprint(const Suite *suite);

// Adds the built-in openings. For a board that has none of its own, those of the default board
// that fit are used, or else the empty board is used; `*is_borrowed` says so.
bool suite_load_built_in(Suite *suite, bool *is_borrowed, Error *error);

#endif
