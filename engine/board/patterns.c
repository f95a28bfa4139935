#include "engine/board/patterns.h"

#include <stdlib.h>

int side_number(const Side *side) {
    int number = 0;
    for (int i = 0, weight = 1; i < side->length; i++, weight *= 3)
        number += weight * side_digit(side->stones[i]);
    return number;
}

Side side_from_number(int number) {
    static const Stone DIGITS[] = {EMPTY, BLACK, WHITE};
    Side side = {0};
    for (; number > 0; number = (number - 1) / 3)
        side.stones[side.length++] = DIGITS[(number - 1) % 3];
    return side;
}

// A side, as one colour sees it.
typedef struct {
    int run;     // own stones next to the cell
    bool closed; // the opponent ends that run
    int empty_count;
    int empties[MAX_REACH]; // distances
} View;

typedef struct {
    Patterns *patterns;
    View views[2][MAX_SIDES];
    uint8_t inner[MAX_SIDES];                // the side's number when cut to INNER_REACH
    uint8_t kinds[2][MAX_SIDES * MAX_SIDES]; // by colour and shape
    // Chains of the patterns with the same inner sides. Links are a pattern's number plus one.
    uint16_t first[INNER_SIDES][INNER_SIDES], next[MAX_PATTERNS];
} Builder;

static View view_side(const Side *side, Stone colour) {
    View view = {0};
    while (view.run < side->length && side->stones[view.run] == colour)
        view.run++;
    view.closed = view.run < side->length && side->stones[view.run] == stone_opponent(colour);
    for (int i = 0; i < side->length; i++)
        if (side->stones[i] == EMPTY)
            view.empties[view.empty_count++] = i + 1;
    return view;
}

static bool has_fouls(Rule rule, Stone colour) {
    return rule == RULE_RENJU && colour == BLACK;
}

static bool run_wins(Rule rule, Stone colour, int length, bool closed) {
    if (length == 5)
        return !closed || (rule != RULE_CARO && rule != RULE_CARO6);
    return length > 5 && rule != RULE_STANDARD && rule != RULE_CARO && !has_fouls(rule, colour);
}

// Every shape with one more stone has a higher number, and so is classified already.
static Kind classify(const Builder *builder, Stone colour, int before, int after) {
    static const Kind ONE_STONE_SHORT[KIND_COUNT] = {
        [KIND_OPEN_FOUR] = KIND_OPEN_THREE, [KIND_FOUR] = KIND_THREE,
        [KIND_OPEN_THREE] = KIND_OPEN_TWO,  [KIND_THREE] = KIND_TWO,
        [KIND_OPEN_TWO] = KIND_OPEN_ONE,    [KIND_TWO] = KIND_ONE,
    };
    const Patterns *patterns = builder->patterns;
    const View *views[2] = {&builder->views[colour][before], &builder->views[colour][after]};
    bool fouls = has_fouls(patterns->rule, colour);
    int length = views[0]->run + 1 + views[1]->run;
    if (run_wins(patterns->rule, colour, length, views[0]->closed && views[1]->closed))
        return KIND_FIVE;
    if (fouls && length > 5)
        return KIND_FOUL;

    const uint8_t *kinds = &builder->kinds[colour][before * patterns->side_count + after];
    Kind best = KIND_DEAD;
    bool stoppable = false;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < views[side]->empty_count; i++) {
            int place = MAX_REACH + (2 * side - 1) * views[side]->empties[i];
            Kind kind = kinds[patterns->deltas[colour][place]];
            if (kind > best && kind != KIND_FOUL)
                best = kind;
            stoppable |= kinds[patterns->deltas[stone_opponent(colour)][place]] < KIND_FOUR;
        }
    }
    if (best != KIND_FIVE)
        return ONE_STONE_SHORT[best];
    if (stoppable)
        return KIND_FOUR;
    // .XXXX. is one four, but X.XXX.X is two.
    return fouls && length != 4 ? KIND_FOUL : KIND_OPEN_FOUR;
}

static uint16_t find_pattern(Builder *builder, int before, int after, Kind black, Kind white) {
    Patterns *patterns = builder->patterns;
    uint8_t a = builder->inner[before];
    uint8_t b = builder->inner[after];
    Pattern wanted = {{a > b ? a : b, a > b ? b : a}, {(uint8_t)black, (uint8_t)white}};
    uint16_t *link = &builder->first[wanted.sides[0]][wanted.sides[1]];
    for (; *link; link = &builder->next[*link - 1]) {
        const Pattern *known = &patterns->patterns[*link - 1];
        if (known->kinds[BLACK] == black && known->kinds[WHITE] == white)
            return (uint16_t)(*link - 1);
    }
    patterns->patterns[patterns->pattern_count++] = wanted;
    *link = (uint16_t)patterns->pattern_count;
    return (uint16_t)(*link - 1);
}

static unsigned tactic_of(Kind kind) {
    return kind < KIND_OPEN_THREE ? TACTIC_NONE : kind - KIND_OPEN_THREE + TACTIC_OPEN_THREE;
}

static void build_lines(Builder *builder) {
    Patterns *patterns = builder->patterns;
    int sides = patterns->side_count;
    for (int before = sides - 1; before >= 0; before--) {
        for (int after = sides - 1; after >= 0; after--) {
            int shape = before * sides + after;
            int mirror = after * sides + before;
            if (mirror > shape) {
                builder->kinds[BLACK][shape] = builder->kinds[BLACK][mirror];
                builder->kinds[WHITE][shape] = builder->kinds[WHITE][mirror];
                patterns->lines[shape] = patterns->lines[mirror];
                continue;
            }
            Kind black = classify(builder, BLACK, before, after);
            Kind white = classify(builder, WHITE, before, after);
            builder->kinds[BLACK][shape] = (uint8_t)black;
            builder->kinds[WHITE][shape] = (uint8_t)white;
            patterns->lines[shape] = (Line){find_pattern(builder, before, after, black, white),
                                            (uint16_t)(tactic_of(black) | tactic_of(white) << 8)};
        }
    }
}

static Threat combine(const int counts[TACTIC_COUNT], bool fouls) {
    int threes = counts[TACTIC_OPEN_THREE];
    int fours = counts[TACTIC_FOUR] + counts[TACTIC_OPEN_FOUR];
    if (counts[TACTIC_FIVE])
        return THREAT_FIVE;
    if (fouls && (counts[TACTIC_FOUL] || fours >= 2))
        return THREAT_FOUL;
    if (fouls && fours && threes >= 2)
        return THREAT_FOUR;
    if (counts[TACTIC_OPEN_FOUR] || fours >= 2)
        return THREAT_OPEN_FOUR;
    if (fours)
        return threes ? THREAT_FOUR_THREE : THREAT_FOUR;
    if (threes >= 2)
        return THREAT_DOUBLE_THREE;
    return threes ? THREAT_THREE : THREAT_NONE;
}

static void build_threats(Patterns *patterns, Stone colour) {
    for (int first = 0; first < TACTIC_COUNT * TACTIC_COUNT; first++) {
        for (int second = 0; second < TACTIC_COUNT * TACTIC_COUNT; second++) {
            int counts[TACTIC_COUNT] = {0};
            counts[first / TACTIC_COUNT]++;
            counts[first % TACTIC_COUNT]++;
            counts[second / TACTIC_COUNT]++;
            counts[second % TACTIC_COUNT]++;
            patterns->threats[colour][first][second] =
                (uint8_t)combine(counts, has_fouls(patterns->rule, colour));
        }
    }
}

static void build_deltas(Patterns *patterns, Stone colour) {
    uint32_t delta = 1U + colour;
    for (int distance = 1; distance <= patterns->reach; distance++, delta *= 3) {
        patterns->deltas[colour][MAX_REACH - distance] = delta * (uint32_t)patterns->side_count;
        patterns->deltas[colour][MAX_REACH + distance] = delta;
    }
}

static void build_views(Builder *builder) {
    for (int number = 0; number < builder->patterns->side_count; number++) {
        Side side = side_from_number(number);
        builder->views[BLACK][number] = view_side(&side, BLACK);
        builder->views[WHITE][number] = view_side(&side, WHITE);
        if (side.length > INNER_REACH)
            side.length = INNER_REACH;
        builder->inner[number] = (uint8_t)side_number(&side);
    }
}

static size_t count_sides(Rule rule) {
    return rule == RULE_FREESTYLE ? INNER_SIDES : MAX_SIDES;
}

size_t patterns_bytes(Rule rule) {
    return sizeof(Patterns) + count_sides(rule) * count_sides(rule) * sizeof(Line);
}

Patterns *patterns_create(Rule rule) {
    Patterns *patterns = calloc(1, patterns_bytes(rule));
    Builder *builder = calloc(1, sizeof(Builder));
    if (!patterns || !builder) {
        free(patterns);
        free(builder);
        return NULL;
    }
    patterns->rule = rule;
    patterns->reach = rule == RULE_FREESTYLE ? INNER_REACH : MAX_REACH;
    patterns->side_count = (int)count_sides(rule);
    for (Stone colour = BLACK; colour <= WHITE; colour++) {
        build_deltas(patterns, colour);
        build_threats(patterns, colour);
    }
    builder->patterns = patterns;
    build_views(builder);
    build_lines(builder);
    free(builder);
    return patterns;
}
