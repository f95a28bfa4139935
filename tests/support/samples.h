// Seeded random positions for the property tests.
#ifndef TESTS_SUPPORT_SAMPLES_H
#define TESTS_SUPPORT_SAMPLES_H

#include "engine/base/random.h"
#include "engine/board/board.h"

// Multiplies the number of samples: make test CPPFLAGS=-DTEST_EFFORT=100 BUILD=build/thorough
#ifndef TEST_EFFORT
#define TEST_EFFORT 1
#endif

// Any size and density, often clustered, sometimes with dead stones, and never with a five.
// No stone makes more than `most` with those before it: THREAT_FOUL allows everything.
void sample_scattered(Position *position, Rule rule, Threat most, Random *random);

// A small board with about `empty_count` points left, where nobody has a five to play.
void sample_endgame(Position *position, Rule rule, int empty_count, Random *random);

// A cluster of stones in equal numbers on a square board, with twos and closed threes only.
void sample_middlegame(Position *position, Rule rule, int side, Random *random);

// A position from a move list on the default board, or from a board string.
Position sample_from_moves(Rule rule, const char *moves);
Position sample_from_board(const char *text);

Point sample_empty_point(const Position *position, Random *random);

// The tables of a rule, built once.
const Patterns *sample_patterns(Rule rule);

// A board that lasts until the test ends.
Board *sample_board(void);

// The board string, for a failure's message. Valid until the next call.
const char *sample_text(const Position *position);

#endif
