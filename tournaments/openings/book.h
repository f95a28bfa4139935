// A list of openings for one rule and board.
#ifndef TOURNAMENTS_OPENINGS_BOOK_H
#define TOURNAMENTS_OPENINGS_BOOK_H

#include "engine/game/game.h"

#include <stddef.h>

enum { BOOK_MAX_MB = 256 };

// An opening is a line of "0,0, 1,-1" from the centre, or of "h8i7". Unless the notation is
// given, each line shows its own.
typedef enum { NOTATION_EITHER, NOTATION_OFFSET, NOTATION_POS } BookNotation;

// Set `board` to an empty position, and zero the rest.
typedef struct {
    Position board;
    size_t count;
    size_t *ends; // where each opening's points end
    Point *points;
    size_t end_capacity, point_capacity;
} Book;

void book_free(Book *book);

// Adds the game's moves; false when out of memory.
bool book_add(Book *book, const Game *game);

// These add at least one opening, or fail and name the line. They pass over blank lines and lines
// that begin with '#'. book_parse cuts up `text`.
bool book_parse(Book *book, char *text, BookNotation notation, Error *error);
bool book_load(Book *book, const char *path, BookNotation notation, Error *error);

// Plays an opening onto an empty game. `symmetry` counts through those that the board has.
void book_play(const Book *book, size_t index, int64_t symmetry, Game *game);

// Tells books with other openings apart.
uint64_t book_fingerprint(const Book *book);

// Adds the built-in openings. For a board that has none of its own, those of the default board
// that fit are used, or else the empty board is used; `*is_borrowed` says so.
bool book_load_built_in(Book *book, bool *is_borrowed, Error *error);

#endif
