#include "engine/proof/zone.h"

#include "engine/base/numbers.h"

#include <string.h>

enum { FIVE = 5, DIRECTION_COUNT = 4 };

// A foul test that goes deeper than this is taken to depend on every point.
enum { MAX_FOUL_DEPTH = 4 };

static const Point DIRECTIONS[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static Point step(Point point, Point direction, int distance) {
    return point_at(point.x + distance * direction.x, point.y + distance * direction.y);
}

static void lower(Zone *zone, Point point, int level) {
    zone->levels[point.y][point.x] = (uint8_t)min_int(zone->levels[point.y][point.x], level);
}

void zone_fill(Zone *zone, int level) {
    memset(zone->levels, level, sizeof zone->levels);
}

void zone_merge(Zone *zone, const Zone *other) {
    for (int y = 0; y < MAX_SIDE; y++)
        for (int x = 0; x < MAX_SIDE; x++)
            lower(zone, point_at(x, y), other->levels[y][x]);
}

void zone_spend_stone(Zone *zone) {
    for (int y = 0; y < MAX_SIDE; y++)
        for (int x = 0; x < MAX_SIDE; x++)
            zone->levels[y][x] -= zone->levels[y][x] > 1;
}

// How many of `count` points in a row are empty, or -1 if `colour` cannot come to hold them all.
static int count_missing(const Position *position, Point first, Point direction, int count,
                         Stone colour) {
    int missing = 0;
    for (int i = 0; i < count; i++) {
        Stone stone = position_at(position, step(first, direction, i));
        if (stone != EMPTY && stone != colour)
            return -1;
        missing += stone == EMPTY;
    }
    return missing;
}

// Harmless stones never fill n points of level n, so they leave a gap among these.
static void keep_a_gap(Zone *zone, const Position *position, Point first, Point direction,
                       int count, Stone defender) {
    int missing = count_missing(position, first, direction, count, defender);
    for (int i = 0; i < count && missing > 0 && missing < ZONE_TOP_LEVEL; i++)
        if (position_at(position, step(first, direction, i)) == EMPTY)
            lower(zone, step(first, direction, i), missing);
}

// Keeps the defender from every five. A row that one of its own stones prolongs is none where
// overlines do not win.
static void add_rows(Zone *zone, const Position *position, Stone defender) {
    Rule rule = position->rule;
    bool is_exact =
        rule == RULE_STANDARD || rule == RULE_CARO || (rule == RULE_RENJU && defender == BLACK);
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            // Each row is met at its stones. One without any has the top level.
            for (int i = 0; position->stones[y][x] == defender && i < DIRECTION_COUNT * FIVE; i++) {
                Point direction = DIRECTIONS[i / FIVE];
                Point first = step(point_at(x, y), direction, -(i % FIVE));
                if (!is_exact || (position_at(position, step(first, direction, -1)) != defender &&
                                  position_at(position, step(first, direction, FIVE)) != defender))
                    keep_a_gap(zone, position, first, direction, FIVE, defender);
            }
        }
    }
}

// Lists the points with which the black stone on `point` makes four in a row between two empty
// points. Every three has one. Returns how many, or 0 if they do not lie on two lines or more.
static int list_three_ends(const Position *position, Point point, Point *ends) {
    int count = 0;
    int lines = 0;
    for (int d = 0; d < DIRECTION_COUNT; d++) {
        int before = count;
        for (int back = 0; back < FIVE - 1; back++) {
            Point first = step(point, DIRECTIONS[d], -back);
            if (position_at(position, step(first, DIRECTIONS[d], -1)) != EMPTY ||
                position_at(position, step(first, DIRECTIONS[d], FIVE - 1)) != EMPTY ||
                count_missing(position, first, DIRECTIONS[d], FIVE - 1, BLACK) != 1)
                continue;
            for (ends[count] = first; position_at(position, ends[count]) != EMPTY;)
                ends[count] = step(ends[count], DIRECTIONS[d], 1);
            count++;
        }
        lines += count > before;
    }
    return lines >= 2 ? count : 0;
}

// The test looks five points each way, as far as a white stone. Where it finds two threes, it
// goes on to test the points that would make them straight fours.
static void add_foul_test(Zone *zone, Position *position, Point point, int depth) {
    for (int d = 0; d < 2 * DIRECTION_COUNT; d++) {
        for (int i = 0; i <= FIVE; i++) {
            Point seen = step(point, DIRECTIONS[d / 2], d % 2 ? i : -i);
            if (position_at(position, seen) == WHITE || position_at(position, seen) == DEAD)
                break;
            lower(zone, seen, 1);
        }
    }
    Point ends[DIRECTION_COUNT * FIVE];
    position_set(position, point, BLACK);
    int count = list_three_ends(position, point, ends);
    if (count > 0 && depth == MAX_FOUL_DEPTH)
        zone_fill(zone, 1);
    for (int i = 0; i < count && depth < MAX_FOUL_DEPTH; i++)
        add_foul_test(zone, position, ends[i], depth + 1);
    position_set(position, point, EMPTY);
}

void zone_add_foul_test(Zone *zone, const Position *position, Point point) {
    Position trial = *position;
    add_foul_test(zone, &trial, point, 0);
}

// White stones can make a black move a foul only by making a false three real.
static bool may_become_foul(const Position *position, Point move) {
    if (position->rule != RULE_RENJU || position->to_move != BLACK)
        return false;
    Point ends[DIRECTION_COUNT * FIVE];
    Position trial = *position;
    position_set(&trial, move, BLACK);
    return list_three_ends(&trial, move, ends) > 0;
}

void zone_add_move(Zone *zone, const Position *position, Point move) {
    Stone defender = stone_opponent(position->to_move);
    add_rows(zone, position, defender);
    lower(zone, move, 1);
    Run run;
    if (!rules_wins(position, move, position->to_move, &run)) {
        if (may_become_foul(position, move))
            zone_add_foul_test(zone, position, move);
    } else if (run.length == FIVE &&
               (position->rule == RULE_CARO || position->rule == RULE_CARO6)) {
        // The two points that close the five, taken as a row with a long step.
        Point along =
            point_at(run.points[1].x - run.points[0].x, run.points[1].y - run.points[0].y);
        keep_a_gap(zone, position, step(run.points[0], along, -1),
                   step(point_at(0, 0), along, FIVE + 1), 2, defender);
    }
}
