#include "engine/api/balance_search.h"

#include "engine/api/opening_random.h"
#include "engine/base/numbers.h"
#include "engine/game/canonical.h"
#include "engine/game/opening_shape.h"
#include "engine/os/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_RUNNERS = MAX_POINTS,
    MIN_RUNNERS = 8,
    FINALISTS = 3,
    SURVIVOR_ODDS = 3,
    MAX_MISSES = 3000,   // draws in a row that bring nothing new
    UNEVEN = 60,         // while the best is this far off, new runners build on its stones
    NEAR = 4,            // how far from another stone a new one usually lies
    STRAY_HANDICAP = 16, // for each that lies further, since such a stone adds nothing to the game
    EDGE_LINES = 3,      // a first stone further in is drawn only one time in OPEN_ODDS
    OPEN_ODDS = 5,
    GUESSED_NODES_PER_MS = 400,
    FIRST_ENDLESS_NODES = 1 << 16,
};

typedef struct {
    BalanceLine line;
    uint64_t key; // the same for mirror images
    int handicap;
    int number; // breaks ties, which qsort would break differently on each system
} BalanceRunner;

typedef struct {
    Brain *brain;
    const BalanceGoal *goal;
    BrainLimits limits;
    Game game;
    Random random;
    uint64_t last_node; // of this race; 0 when only time limits it
    bool is_to_depth;   // the last round has no limit but the depth
    BalanceResult result;
    int round, count;
    BalanceRunner runners[MAX_RUNNERS];
    BrainResult searched;
} BalanceRace;

static int64_t elapsed_us(const BalanceRace *race) {
    return os_now_us() - race->limits.start_us;
}

// A little short of the limit, before the brain's own margin cuts searches off.
static int64_t left_us(const BalanceRace *race) {
    return min_int64(race->limits.turn_ms, INT32_MAX) * 930 - 10000 - elapsed_us(race);
}

static bool is_over(const BalanceRace *race) {
    return race->result.failed || brain_is_stopped(race->brain) ||
           (race->limits.turn_ms > 0 && left_us(race) <= 0) ||
           (race->limits.nodes > 0 && race->result.nodes >= race->limits.nodes);
}

static uint64_t nodes_left(const BalanceRace *race) {
    uint64_t spent = race->result.nodes;
    uint64_t left = race->last_node > spent ? race->last_node - spent : 0;
    if (race->limits.turn_ms == 0)
        return left;
    double speed =
        spent ? (double)spent / (double)(elapsed_us(race) + 1) : GUESSED_NODES_PER_MS / 1e3;
    uint64_t in_time = (uint64_t)(speed * (double)max_int64(left_us(race), 0));
    return race->last_node && left < in_time ? left : in_time;
}

static const BrainResult *search(BalanceRace *race, const Position *position, BrainLimits limits) {
    limits.start_us = race->limits.start_us;
    limits.turn_ms = race->limits.turn_ms;
    limits.depth = race->limits.depth;
    limits.analyse = true;
    brain_search(race->brain, position, &limits, &race->searched);
    race->result.nodes += race->searched.nodes;
    if (!race->result.failed && race->searched.shortage)
        race->result.shortage = race->searched.shortage;
    race->result.failed |= race->searched.failed;
    return &race->searched;
}

static void take_score(BalanceLine *line, const BrainLine *reply, int plies_before) {
    bool is_turned = plies_before % 2;
    line->score = is_turned ? -reply->score : reply->score;
    line->win_rate = is_turned ? 1 - reply->win_rate : reply->win_rate;
    line->proven = reply->proven;
    if (is_turned && reply->proven != PROVEN_NOTHING)
        line->proven = reply->proven == PROVEN_WIN ? PROVEN_LOSS : PROVEN_WIN;
    line->plies = reply->proven == PROVEN_NOTHING ? 0 : reply->plies + plies_before;
}

// Scores the line's stones in `nodes` nodes, which may be 0 for no limit.
static void judge(BalanceRace *race, BalanceLine *line, uint64_t nodes) {
    const BalanceGoal *goal = race->goal;
    Position position = race->game.start;
    int plies = goal->stones;
    for (int i = 0; i < plies; i++)
        position_play(&position, line->moves[i]);
    if (goal->best_move_first) {
        uint64_t part = (nodes + 2) / 3;
        position_play(&position,
                      search(race, &position, (BrainLimits){.nodes = part})->lines[0].pv[0]);
        nodes = 2 * part;
        plies++;
    }
    Point twins[MAX_POINTS];
    BrainLimits limits = {.nodes = nodes, .lines = goal->max_fifths, .exclude = twins};
    limits.exclude_count = goal->max_fifths > 1 ? opening_list_twins(&position, twins) : 0;
    const BrainResult *replies = search(race, &position, limits);
    int first = clamp_int(goal->min_fifths, 1, replies->line_count);
    for (int fifths = first; fifths <= replies->line_count; fifths++) {
        BalanceLine other = *line;
        take_score(&other, &replies->lines[fifths - 1], plies);
        other.fifths = max_int(fifths, goal->min_fifths);
        other.distance = abs(other.score - goal->target);
        if (fifths == first || other.distance < line->distance)
            *line = other;
    }
}

static bool is_listed(Point point, const Point *points, int count) {
    while (count > 0 && !point_equal(point, points[count - 1]))
        count--;
    return count > 0;
}

static bool is_new(const BalanceRace *race, uint64_t key) {
    const BrainLimits *limits = &race->limits;
    Point first = race->game.moves[0];
    if (race->game.move_count > 0 &&
        (is_listed(first, limits->exclude, limits->exclude_count) ||
         (limits->only_count > 0 && !is_listed(first, limits->only, limits->only_count))))
        return false;
    for (int i = 0; i < race->count; i++)
        if (race->runners[i].key == key)
            return false;
    return true;
}

// An even start in the open is a sharp one, whose score drifts as the search deepens.
static bool lay_near_edge(BalanceRace *race) {
    const Position *start = &race->game.start;
    for (;;) {
        int x = random_below(&race->random, start->width);
        int y = random_below(&race->random, start->height);
        int inside = min_int(min_int(x, start->width - 1 - x), min_int(y, start->height - 1 - y));
        if (inside < EDGE_LINES || race->limits.only_count > 0 ||
            !random_below(&race->random, OPEN_ODDS))
            return game_play(&race->game, point_at(x, y), NULL);
    }
}

// People lay their stones together. A lopsided position may need one far away.
static bool lay_random_stone(BalanceRace *race, const Point *stones, int stone_count) {
    Game *game = &race->game;
    int square = race->goal->squares[game->move_count];
    Point centre = opening_centre(&game->start);
    int reach = square ? square / 2 : max_int(centre.x, centre.y);
    int anchors = stone_count + game->move_count;
    if (!square && anchors == 0 && race->goal->stones > 1)
        return lay_near_edge(race);
    bool may_stray =
        stone_count > 0 && (race->goal->stones == 1 || !random_below(&race->random, 4));
    if (!square && anchors > 0 && !may_stray) {
        int anchor = random_below(&race->random, anchors);
        centre = anchor < stone_count ? stones[anchor] : game->moves[anchor - stone_count];
        reach = NEAR;
    }
    return opening_scatter(game, centre, reach, game->move_count + 1, &race->random);
}

static int count_strays(const Game *game) {
    int strays = 0;
    for (int i = 0; i < game->move_count; i++) {
        int near = 0;
        for (int dy = -NEAR; dy <= NEAR; dy++)
            for (int dx = -NEAR; dx <= NEAR; dx++)
                near += position_at(&game->position,
                                    point_at(game->moves[i].x + dx, game->moves[i].y + dy)) < EMPTY;
        strays += near == 1;
    }
    return strays;
}

// Lays the first `kept` of `moves`, and the rest at random. False if that makes no new runner.
static bool enter(BalanceRace *race, const Point *moves, int kept, const Point *stones,
                  int stone_count) {
    Game *game = &race->game;
    while (game_undo(game)) {
    }
    for (int i = 0; i < race->goal->stones; i++)
        if (!(i < kept ? game_play(game, moves[i], NULL)
                       : lay_random_stone(race, stones, stone_count)) ||
            game->status != STATUS_PLAYING)
            return false;
    CanonicalKey canonical;
    canonical_key(&game->position, &canonical);
    uint64_t key = canonical_hash(&canonical);
    if (!is_new(race, key))
        return false;
    BalanceRunner *runner = &race->runners[race->count];
    *runner = (BalanceRunner){.key = key, .number = race->count++};
    runner->handicap = random_below(&race->random, race->goal->variety + 1);
    if (game->move_count > 1)
        runner->handicap += STRAY_HANDICAP * count_strays(game);
    memcpy(runner->line.moves, game->moves, (size_t)game->move_count * sizeof *game->moves);
    return true;
}

static int count_rounds(const BalanceRace *race, int runners) {
    int finalists = max_int(FINALISTS, race->limits.lines);
    int rounds = 1;
    for (; runners > finalists; rounds++)
        runners = (runners + SURVIVOR_ODDS - 1) / SURVIVOR_ODDS;
    return rounds;
}

// The rounds share the nodes as 1 : 2 : 3 and so on, since scores drift most between deep searches.
static uint64_t nodes_for_each(const BalanceRace *race, int runners) {
    int rounds = count_rounds(race, runners);
    int shares = rounds * race->round + rounds * (rounds - 1) / 2;
    return nodes_left(race) / (uint64_t)(shares * runners) * (uint64_t)race->round + 1;
}

// How many runners to draw: all that there are, when they are few.
static int plan_runners(const BalanceRace *race) {
    const BalanceGoal *goal = race->goal;
    int stones = goal->stones;
    if (stones == 0)
        return 1;
    int square = goal->squares[stones - 1];
    if (square > 0)
        return square * square * (stones > 1 ? 2 : 1);
    if (stones == 1)
        return position_count(&race->game.start, EMPTY);
    // More nodes buy both a wider choice and a deeper look at it.
    double runners = sqrt((double)nodes_left(race) / max_int(goal->max_fifths, 1)) / 4;
    return clamp_int((int)fmin(runners, MAX_RUNNERS), MIN_RUNNERS + 2 * race->limits.lines,
                     MAX_RUNNERS);
}

// The first round, in which the runners are drawn. The first of them is the engine's own line.
static void run_first_round(BalanceRace *race) {
    const BalanceGoal *goal = race->goal;
    const Position *start = &race->game.start;
    Point stones[MAX_POINTS];
    int stone_count = opening_list_stones(start, stones);
    int wanted = plan_runners(race);
    race->round = 1;
    uint64_t nodes = nodes_for_each(race, wanted);
    BalanceLine best = {0};
    int kept = 0;
    if (goal->stones > 0 && stone_count > 0 && goal->squares[0] == 0) {
        const BrainLine *own = search(race, start, (BrainLimits){.nodes = nodes})->lines;
        kept = min_int(own->length, goal->stones);
        memcpy(best.moves, own->pv, (size_t)kept * sizeof *own->pv);
    }
    race->count = 0;
    for (int misses = 0; race->count < wanted && misses < MAX_MISSES; misses++) {
        if (enter(race, best.moves, kept, stones, stone_count)) {
            BalanceLine *line = &race->runners[race->count - 1].line;
            judge(race, line, nodes);
            if (race->count == 1 || line->distance < best.distance)
                best = *line;
            misses = 0;
        }
        if (race->count > 0 && is_over(race))
            break;
        kept = race->count > 0 && best.distance > UNEVEN ? random_below(&race->random, goal->stones)
                                                         : 0;
    }
}

// A round that is cut short leaves the runners that it did not reach with their last scores.
static void run_later_round(BalanceRace *race) {
    race->round++;
    bool is_open = race->is_to_depth && count_rounds(race, race->count) == 1;
    uint64_t nodes = is_open ? 0 : nodes_for_each(race, race->count);
    for (int i = 0; i < race->count && !is_over(race); i++) {
        BalanceLine *line = &race->runners[i].line;
        BalanceLine deeper = *line;
        judge(race, &deeper, nodes);
        deeper.distance = (2 * deeper.distance + line->distance) / 3;
        if (!brain_is_stopped(race->brain))
            *line = deeper;
    }
}

static int compare_runners(const void *first, const void *second) {
    const BalanceRunner *a = first;
    const BalanceRunner *b = second;
    int difference = a->line.distance + a->handicap - b->line.distance - b->handicap;
    return difference != 0 ? difference : a->number - b->number;
}

static void publish(BalanceRace *race, BalanceResult *result) {
    race->result.line_count = min_int(race->count, race->limits.lines);
    for (int i = 0; i < race->result.line_count; i++)
        race->result.lines[i] = race->runners[i].line;
    race->result.time_us = elapsed_us(race);
    *result = race->result;
    if (race->goal->progress && result->line_count > 0)
        race->goal->progress(result, race->goal->context);
}

// A race after the first counts only if it ends, and then replaces the one before.
static void run_race(BalanceRace *race, BalanceResult *result) {
    bool is_first = race->result.nodes == 0;
    for (run_first_round(race);; run_later_round(race)) {
        qsort(race->runners, (size_t)race->count, sizeof *race->runners, compare_runners);
        bool is_stopped = brain_is_stopped(race->brain);
        if (!is_stopped || race->result.depth == 0)
            race->result.depth = race->searched.depth;
        bool is_last = count_rounds(race, race->count) == 1;
        if (is_first || (is_last && !is_stopped))
            publish(race, result);
        if (is_last || is_over(race))
            return;
        race->count =
            max_int((race->count + SURVIVOR_ODDS - 1) / SURVIVOR_ODDS, race->limits.lines);
    }
}

void balance_search(Brain *brain, const Position *position, const BalanceGoal *goal,
                    const BrainLimits *limits, BalanceResult *result) {
    BalanceRace race = {.brain = brain, .goal = goal, .limits = *limits, .random = {goal->seed}};
    game_init_from(&race.game, position);
    race.limits.start_us = limits->start_us ? limits->start_us : os_now_us();
    race.limits.lines = clamp_int(limits->lines, 1, BRAIN_MAX_LINES);
    race.last_node = limits->nodes;
    bool is_open = limits->nodes == 0 && limits->turn_ms == 0;
    race.is_to_depth = is_open && limits->depth > 0;
    *result = (BalanceResult){.depth = 1};
    if (race.game.status != STATUS_PLAYING)
        return;
    if (is_open)
        race.last_node = race.is_to_depth ? (uint64_t)20000 << min_int(limits->depth / 2, 20)
                                          : FIRST_ENDLESS_NODES;
    run_race(&race, result);
    // Where every line is proven, a race leaves most of its nodes unused, and no longer one helps.
    while (is_open && !race.is_to_depth && !is_over(&race) &&
           race.result.nodes > race.last_node / 3) {
        race.last_node = 4 * race.result.nodes;
        run_race(&race, result);
    }
    result->nodes = race.result.nodes;
    result->time_us = elapsed_us(&race);
}

void balance_as_search(const BalanceResult *result, int stones, BrainResult *search) {
    search->line_count = result->line_count;
    search->depth = result->depth;
    search->nodes = result->nodes;
    search->time_us = result->time_us;
    search->shortage = result->shortage;
    search->failed = result->failed;
    for (int i = 0; i < result->line_count; i++) {
        const BalanceLine *line = &result->lines[i];
        search->lines[i] = (BrainLine){.score = line->score,
                                       .win_rate = line->win_rate,
                                       .proven = line->proven,
                                       .plies = line->plies,
                                       .length = stones};
        memcpy(search->lines[i].pv, line->moves, sizeof line->moves);
    }
}
