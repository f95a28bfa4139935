// What a stone on an empty cell would make along one line, for every possible neighbourhood.
// The tables are generated from the rule, by asking what one more stone makes.
#ifndef ENGINE_BOARD_PATTERNS_H
#define ENGINE_BOARD_PATTERNS_H

#include "engine/game/position.h"

#include <stddef.h>

// A *side* is what a cell sees in one of the eight directions: up to `reach` cells, fewer before
// the edge or a dead stone. A *shape* is two opposite sides, `before * side_count + after`.
// Freestyle needs a reach of 4; overlines and closed ends need 5.
enum { INNER_REACH = 4, MAX_REACH = 5, INNER_SIDES = 121, MAX_SIDES = 364 };

// A line's cells are numbered from 0 to WINDOW - 1, with the cell itself at MAX_REACH.
enum { WINDOW = 2 * MAX_REACH + 1 };

// A four is one stone from a five, and is open when no single stone stops it. A three is one stone
// from a four, an open three from an open four, and so on down.
typedef enum {
    KIND_DEAD,
    KIND_ONE,
    KIND_OPEN_ONE,
    KIND_TWO,
    KIND_OPEN_TWO,
    KIND_THREE,
    KIND_OPEN_THREE,
    KIND_FOUR,
    KIND_OPEN_FOUR,
    KIND_FOUL, // renju's black only: an overline, or two fours on this one line
    KIND_FIVE,
} Kind;
enum { KIND_COUNT = KIND_FIVE + 1 };

// The kinds that force a reply. Most moves change few of these, which keeps the board fast.
typedef enum {
    TACTIC_NONE,
    TACTIC_OPEN_THREE,
    TACTIC_FOUR,
    TACTIC_OPEN_FOUR,
    TACTIC_FOUL,
    TACTIC_FIVE,
} Tactic;
enum { TACTIC_COUNT = TACTIC_FIVE + 1 };

// What a stone would make on its four lines together. For renju's black, DOUBLE_THREE and FOUR
// may be fouls, which only the exact test can tell; FOUR_THREE and OPEN_FOUR never are.
typedef enum {
    THREAT_NONE,
    THREAT_THREE,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, // or two fours
    THREAT_FOUL,
    THREAT_FIVE,
} Threat;
enum { THREAT_COUNT = THREAT_FIVE + 1 };

// Shapes that agree within INNER_REACH, up to mirroring, and in their kinds share a pattern.
typedef struct {
    uint8_t sides[2]; // of INNER_REACH; the larger first
    uint8_t kinds[2]; // by colour
} Pattern;
enum { MAX_PATTERNS = 1 << 15 };

typedef struct {
    uint16_t pattern;
    uint16_t tactics; // black's Tactic in the low byte, white's in the high one
} Line;

// Constant once built, so threads share it.
typedef struct {
    Rule rule;
    int reach, side_count, pattern_count;
    uint32_t deltas[2][WINDOW]; // what a stone adds to a shape, by colour and place in the window
    uint8_t threats[2][TACTIC_COUNT * TACTIC_COUNT][TACTIC_COUNT * TACTIC_COUNT];
    Pattern patterns[MAX_PATTERNS];
    Line lines[]; // by shape
} Patterns;

// A side's cells, from the nearest outwards.
typedef struct {
    int length;
    Stone stones[MAX_REACH];
} Side;

// Takes a few milliseconds. NULL when out of memory; release with free().
Patterns *patterns_create(Rule rule);
size_t patterns_bytes(Rule rule);

// Sides are numbered by length and then in base three, so that the numbers are the same for every
// reach and a stone adds the same amount whatever the length.
int side_number(const Side *side);
Side side_from_number(int number);

static inline int side_digit(Stone stone) {
    return stone == EMPTY ? 1 : 2 + (int)stone;
}

static inline Tactic line_tactic(Line line, Stone colour) {
    return (Tactic)((line.tactics >> (8 * colour)) & 0xffU);
}

// The threats of four lines, packed like Line.tactics.
static inline uint16_t patterns_threats(const Patterns *patterns, Line a, Line b, Line c, Line d) {
    unsigned first = a.tactics * (unsigned)TACTIC_COUNT + b.tactics;
    unsigned second = c.tactics * (unsigned)TACTIC_COUNT + d.tactics;
    return (uint16_t)(patterns->threats[BLACK][first & 0xffU][second & 0xffU] |
                      patterns->threats[WHITE][first >> 8][second >> 8] << 8);
}

#endif
