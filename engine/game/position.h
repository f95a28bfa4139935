// Stones on a board, a rule and a side to move: the plain value that all parts exchange.
#ifndef ENGINE_GAME_POSITION_H
#define ENGINE_GAME_POSITION_H

#include <stdbool.h>
#include <stdint.h>

enum { MIN_SIDE = 5, MAX_SIDE = 26, DEFAULT_SIDE = 15, MAX_POINTS = MAX_SIDE * MAX_SIDE };

// A dead stone, left by a win in the continuous game, acts like the edge of the board.
typedef enum { BLACK, WHITE, EMPTY, DEAD } Stone;

typedef enum { RULE_FREESTYLE, RULE_STANDARD, RULE_RENJU, RULE_CARO, RULE_CARO6 } Rule;
enum { RULE_COUNT = RULE_CARO6 + 1 };

// Column and row from the top left, counted from 0.
typedef struct {
    int16_t x, y;
} Point;

typedef struct {
    Rule rule;
    int width, height;
    Stone to_move;
    uint8_t stones[MAX_SIDE][MAX_SIDE]; // a Stone, by [y][x]
} Position;

static inline Stone stone_opponent(Stone colour) {
    return (Stone)(colour ^ 1U);
}

static inline Point point_at(int x, int y) {
    return (Point){(int16_t)x, (int16_t)y};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// In steps along rows, columns and diagonals.
static inline int point_distance(Point a, Point b) {
    int across = a.x > b.x ? a.x - b.x : b.x - a.x;
    int down = a.y > b.y ? a.y - b.y : b.y - a.y;
    return across > down ? across : down;
}

static inline bool position_contains(const Position *position, Point point) {
    return point.x >= 0 && point.x < position->width && point.y >= 0 && point.y < position->height;
}

// Points off the board read as DEAD.
static inline Stone position_at(const Position *position, Point point) {
    return position_contains(position, point) ? (Stone)position->stones[point.y][point.x] : DEAD;
}

static inline void position_set(Position *position, Point point, Stone stone) {
    position->stones[point.y][point.x] = (uint8_t)stone;
}

// An empty board with black to move. Sides run from MIN_SIDE to MAX_SIDE.
void position_init(Position *position, Rule rule, int width, int height);

// Puts down a stone of the side to move and passes the turn. Checks nothing.
void position_play(Position *position, Point point);

// The position before a move on `point`, if the side that has just moved has a stone there.
bool position_before(const Position *position, Point point, Position *parent);

int position_count(const Position *position, Stone stone);

// A point's image under one of a board's symmetries: bit 0 mirrors x, bit 1 mirrors y, and bit 2
// then exchanges x and y, which also exchanges the width and the height.
enum { SYMMETRY_COUNT = 8 };
Point point_transform(Point point, int symmetry, int width, int height);

#endif
