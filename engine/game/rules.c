#include "engine/game/rules.h"

#include <ctype.h>
#include <stddef.h>

enum { DIRECTION_COUNT = 4 };
static const Point DIRECTIONS[DIRECTION_COUNT] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}};

static const struct {
    const char *name;
    int number;
} RULES[RULE_COUNT] = {
    [RULE_FREESTYLE] = {"freestyle", 0}, [RULE_STANDARD] = {"standard", 1},
    [RULE_RENJU] = {"renju", 4},         [RULE_CARO] = {"caro", 9},
    [RULE_CARO6] = {"caro6", 8},
};

const char *rule_name(Rule rule) {
    return RULES[rule].name;
}

int rule_number(Rule rule) {
    return RULES[rule].number;
}

static bool spells(const char *text, const char *word) {
    while (*word && tolower((unsigned char)*text) == *word) {
        text++;
        word++;
    }
    return !*text && !*word;
}

bool rule_parse(const char *text, Rule *rule) {
    for (int i = 0; i < RULE_COUNT; i++) {
        if (spells(text, RULES[i].name) || (text[0] == '0' + RULES[i].number && !text[1])) {
            *rule = (Rule)i;
            return true;
        }
    }
    return false;
}

const char *status_name(Status status) {
    static const char *const NAMES[] = {"playing", "black_won", "white_won", "draw"};
    return NAMES[status];
}

const char *foul_name(Foul foul) {
    static const char *const NAMES[] = {"none", "double four", "double three", "overline"};
    return NAMES[foul];
}

// The unbroken row of one colour through a point, and the two cells that end it.
typedef struct {
    int length;
    Point ends[2];
} Row;

static Point step(Point point, Point direction, int distance) {
    return point_at(point.x + distance * direction.x, point.y + distance * direction.y);
}

// Counts `point` as `colour`, whatever stands there.
static Row row_through(const Position *position, Point point, Point direction, Stone colour) {
    Row row = {.length = 1};
    for (int side = 0; side < 2; side++) {
        int sign = side ? 1 : -1;
        Point end = step(point, direction, sign);
        for (; position_at(position, end) == colour; end = step(end, direction, sign))
            row.length++;
        row.ends[side] = end;
    }
    return row;
}

static bool row_wins(const Position *position, Row row, Stone colour) {
    Rule rule = position->rule;
    if (row.length > 5)
        return rule == RULE_FREESTYLE || rule == RULE_CARO6 ||
               (rule == RULE_RENJU && colour == WHITE);
    if (row.length < 5)
        return false;
    // Only an opponent's stone closes a caro five; the edge and dead stones do not.
    bool closed = position_at(position, row.ends[0]) == stone_opponent(colour) &&
                  position_at(position, row.ends[1]) == stone_opponent(colour);
    return !closed || (rule != RULE_CARO && rule != RULE_CARO6);
}

bool rules_wins(const Position *position, Point point, Stone colour, Run *run) {
    for (int d = 0; d < DIRECTION_COUNT; d++) {
        Row row = row_through(position, point, DIRECTIONS[d], colour);
        if (!row_wins(position, row, colour))
            continue;
        if (run) {
            run->length = row.length;
            for (int i = 0; i < row.length; i++)
                run->points[i] = step(row.ends[0], DIRECTIONS[d], i + 1);
        }
        return true;
    }
    return false;
}

// How many of the row's two ends would make it exactly five for black.
static int count_completions(const Position *position, Row row, Point direction) {
    int count = 0;
    for (int side = 0; side < 2; side++)
        count += position_at(position, row.ends[side]) == EMPTY &&
                 row_through(position, row.ends[side], direction, BLACK).length == 5;
    return count;
}

// .XXXX. is one four, but X.XXX.X, XX.XX.XX and XXX.X.XXX are two.
static int count_fours(const Position *position, Row row, Point direction) {
    int completions = count_completions(position, row, direction);
    return completions == 2 && row.length == 4 ? 1 : completions;
}

static Foul find_foul(Position *position, Point point);

// A three is real if black may turn it into a straight four, by a move that is not itself a five.
static bool is_real_three(Position *position, Row row, Point direction) {
    for (int side = 0; side < 2; side++) {
        Point end = row.ends[side];
        if (position_at(position, end) != EMPTY)
            continue;
        Row longer = row_through(position, end, direction, BLACK);
        if (longer.length != 4)
            continue;
        position_set(position, end, BLACK);
        bool straight = count_completions(position, longer, direction) == 2;
        position_set(position, end, EMPTY);
        if (straight && !rules_wins(position, end, BLACK, NULL) &&
            find_foul(position, end) == FOUL_NONE)
            return true;
    }
    return false;
}

// Judges a black stone that stands on `point` and makes no five.
static Foul judge_stone(Position *position, Point point) {
    Row rows[DIRECTION_COUNT];
    int fours = 0;
    bool overline = false;
    for (int d = 0; d < DIRECTION_COUNT; d++) {
        rows[d] = row_through(position, point, DIRECTIONS[d], BLACK);
        fours += count_fours(position, rows[d], DIRECTIONS[d]);
        overline |= rows[d].length > 5;
    }
    if (fours >= 2)
        return FOUL_DOUBLE_FOUR;
    int threes = 0;
    for (int d = 0; d < DIRECTION_COUNT && threes < 2; d++)
        threes += is_real_three(position, rows[d], DIRECTIONS[d]);
    if (threes >= 2)
        return FOUL_DOUBLE_THREE;
    return overline ? FOUL_OVERLINE : FOUL_NONE;
}

// The trial stone stays on the board while the threes that it makes are tested in their turn.
static Foul find_foul(Position *position, Point point) {
    position_set(position, point, BLACK);
    Foul foul = judge_stone(position, point);
    position_set(position, point, EMPTY);
    return foul;
}

Foul rules_foul(const Position *position, Point point) {
    // Exactly five wins, whatever else the move makes.
    if (position->rule != RULE_RENJU || position_at(position, point) != EMPTY ||
        rules_wins(position, point, BLACK, NULL))
        return FOUL_NONE;
    Position trial = *position;
    return find_foul(&trial, point);
}

Status rules_status(const Position *position, Run *run) {
    if (run)
        run->length = 0;
    bool full = true;
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            Stone stone = position_at(position, point_at(x, y));
            full &= stone != EMPTY;
            if (stone <= WHITE && rules_wins(position, point_at(x, y), stone, run))
                return stone == BLACK ? STATUS_BLACK_WON : STATUS_WHITE_WON;
        }
    }
    return full ? STATUS_DRAW : STATUS_PLAYING;
}
