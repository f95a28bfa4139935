#include "engine/api/opening_player.h"

#include "engine/api/balance_search.h"
#include "engine/base/numbers.h"
#include "engine/game/opening_shape.h"
#include "engine/os/clock.h"

#include <math.h>
#include <stdlib.h>

// In points of score, of which 8 are one percent of win rate.
enum {
    TOSS_UP = 16,      // a search cannot tell which colour is better
    EVEN = 32,         // stones this even are worth laying, though the opponent then chooses
    VARIETY = 24,      // what a choice may cost for the sake of a different game
    WIDE_VARIETY = 80, // the same where later stones and swaps make up for it
    UNREACHED = 100000,
};
enum { VARIED_MOVES = 3, FIFTH = 4 };

typedef struct {
    Brain *brain;
    Opening *opening;
    BrainLimits limits; // what is left of them
    Random *random;
    BrainResult *result;
    uint64_t nodes;
    const char *failure; // the shortage of a search that failed
} OpeningPlayer;

static void act(Opening *opening, ActionKind kind) {
    opening_act(opening, (OpeningAction){.kind = kind}, NULL);
}

static void lay(Opening *opening, Point point) {
    opening_act(opening, (OpeningAction){.kind = ACTION_POINT, .point = point}, NULL);
}

static void charge(OpeningPlayer *player) {
    uint64_t nodes = player->result->nodes;
    player->nodes += nodes;
    if (player->result->failed)
        player->failure = player->result->shortage;
    if (player->limits.nodes > 0)
        player->limits.nodes = nodes < player->limits.nodes ? player->limits.nodes - nodes : 1;
}

// For the first of two searches. An endless one would leave no turn to the second.
static BrainLimits first_half(const OpeningPlayer *player) {
    enum { ENDLESS_NODES = 1 << 22 };
    BrainLimits limits = player->limits;
    limits.turn_ms = (limits.turn_ms + 1) / 2;
    limits.nodes =
        limits.nodes || limits.turn_ms || limits.depth ? (limits.nodes + 1) / 2 : ENDLESS_NODES;
    return limits;
}

static const BrainLine *search(OpeningPlayer *player, BrainLimits limits) {
    brain_search(player->brain, &player->opening->game.position, &limits, player->result);
    charge(player);
    return player->result->lines;
}

// The best unlike fifth moves that can still be offered.
static const BrainLine *search_fifths(OpeningPlayer *player, BrainLimits limits, int count) {
    const Opening *opening = player->opening;
    const Position *position = &opening->game.position;
    Point barred[2 * MAX_POINTS];
    limits.exclude = barred;
    limits.exclude_count = opening_list_twins(position, barred);
    for (int i = 0; opening->offer_count > 0 && i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        if (!opening_allows(opening, point, NULL))
            barred[limits.exclude_count++] = point;
    }
    limits.lines = count;
    return search(player, limits);
}

static void offer_lines(OpeningPlayer *player) {
    for (int i = 0; i < player->result->line_count; i++)
        lay(player->opening, player->result->lines[i].pv[0]);
}

// Searches just the points that the task allows.
static const BrainLine *search_allowed(OpeningPlayer *player, int lines) {
    const Position *position = &player->opening->game.position;
    Point points[MAX_POINTS];
    BrainLimits limits = player->limits;
    for (int i = 0; i < position->width * position->height; i++) {
        points[limits.only_count] = point_at(i % position->width, i / position->width);
        limits.only_count += opening_allows(player->opening, points[limits.only_count], NULL);
    }
    limits.only = points;
    limits.lines = lines;
    return search(player, limits);
}

static void play_good_move(OpeningPlayer *player) {
    const BrainLine *lines = search_allowed(player, VARIED_MOVES);
    int good = 1;
    while (good < player->result->line_count && lines[good].proven == PROVEN_NOTHING &&
           lines[good].score >= lines[0].score - VARIETY)
        good++;
    lay(player->opening, lines[random_below(player->random, good)].pv[0]);
}

// Of the fifth moves just searched, the one that white keeps. It becomes the only line.
static const BrainLine *keep_worst(OpeningPlayer *player) {
    BrainResult *result = player->result;
    result->lines[0] = result->lines[result->line_count - 1];
    result->line_count = 1;
    return result->lines;
}

static bool is_renju_family(OpeningRule rule) {
    return rule >= OPENING_RIF;
}

// Under these two rules nobody may swap after the fourth stone, so white wants the best one.
static bool wants_best_fourth(const Opening *opening) {
    return (opening->rule == OPENING_RIF || opening->rule == OPENING_YAMAGUCHI) &&
           opening->game.move_count == 3 && opening->fifths > 0;
}

// What the stones or the number that are due should achieve.
static BalanceGoal plan_goal(const Opening *opening) {
    int laid = opening->game.move_count;
    OpeningTask task = opening_task(opening);
    BalanceGoal goal = {.stones = task.phase == PHASE_STONE ? task.count : 0, .variety = VARIETY};
    if (!is_renju_family(opening->rule)) {
        // Several stones come from a sample, which varies by itself.
        goal.variety = goal.stones > 1 ? 0 : VARIETY;
        return goal;
    }
    if (laid < 3) {
        goal.stones = 3 - laid;
        goal.variety = opening->rule >= OPENING_SOOSORV ? WIDE_VARIETY : VARIETY;
    }
    for (int i = 0; i < goal.stones; i++)
        goal.squares[i] = opening_square(opening->rule, laid + i);
    goal.best_move_first = laid + goal.stones == 3;
    if (laid + goal.stones > FIFTH)
        return goal;
    // Taraguchi's fourth stone is even if some fifth is, and the tenth best is no better.
    goal.max_fifths = opening->fifths ? opening->fifths : SOOSORV_FIFTHS;
    goal.min_fifths = opening->rule == OPENING_TARAGUCHI ? 1 : opening->fifths;
    goal.target = wants_best_fourth(opening) ? UNREACHED : 0;
    return goal;
}

// Lays the stones that are due in `opening`, names the number if that is due next, and returns
// their line. Six stones end no game, so there always is one.
static BalanceLine lay_balanced(OpeningPlayer *player, Opening *opening) {
    BalanceGoal goal = plan_goal(opening);
    goal.seed = random_next(player->random);
    BalanceResult found;
    balance_search(player->brain, &opening->game.position, &goal, &player->limits, &found);
    balance_as_search(&found, goal.stones, player->result);
    charge(player);
    OpeningTask task = opening_task(opening);
    for (int i = 0; task.phase == PHASE_STONE && i < task.count; i++)
        lay(opening, found.lines[0].moves[i]);
    if (opening_task(opening).phase == PHASE_NUMBER)
        opening_act(opening,
                    (OpeningAction){.kind = ACTION_NUMBER, .number = found.lines[0].fifths}, NULL);
    return found.lines[0];
}

// Takes the way that begins with `kind` and makes this seat lay stones, if they turn out well.
// Choosing the colour is never worse in theory than laying even stones, but whoever lays them has
// searched the position, and the other has not prepared it.
static bool try_laying(OpeningPlayer *player, ActionKind kind, int margin) {
    Opening trial = *player->opening;
    act(&trial, kind);
    bool wants_best = wants_best_fourth(&trial);
    BalanceLine line = lay_balanced(player, &trial);
    bool is_good = wants_best ? line.score >= 0 : line.distance <= margin;
    if (is_good)
        *player->opening = trial;
    return is_good;
}

// `score` is for the side to move.
static void take_better_colour(Opening *opening, int score) {
    Stone mover = opening->game.position.to_move;
    Stone wanted = score >= 0 ? mover : stone_opponent(mover);
    act(opening,
        opening_colour(opening, opening_task(opening).seat) == wanted ? ACTION_STAY : ACTION_SWAP);
}

// Stones laid in haste are less even than they look, so a short search seldom adds two.
static void answer_swap2(OpeningPlayer *player) {
    enum { TRUSTED_NODES = 1000000, LEAST_TOSS_UP = 2 };
    BrainLine first = *search(player, first_half(player));
    double trust = fmin(sqrt((double)player->nodes / TRUSTED_NODES), 1);
    if (abs(first.score) > fmax(TOSS_UP * trust, LEAST_TOSS_UP)) {
        first = *search(player, player->limits);
    } else if (try_laying(player, ACTION_EXTEND, TOSS_UP)) {
        return;
    }
    player->result->lines[0] = first;
    take_better_colour(player->opening, first.score);
}

static void answer_taraguchi_fourth(OpeningPlayer *player) {
    const BrainLine *lines = search_fifths(player, first_half(player), TARAGUCHI_FIFTHS);
    if (lines[player->result->line_count - 1].score > 0) {
        act(player->opening, ACTION_EXTEND);
        offer_lines(player);
    } else if (!try_laying(player, ACTION_STAY, EVEN)) {
        act(player->opening, ACTION_SWAP);
    }
}

static void choose_colour(OpeningPlayer *player, bool may_extend) {
    Opening *opening = player->opening;
    int laid = opening->game.move_count;
    if (may_extend && opening->rule == OPENING_SWAP2) {
        answer_swap2(player);
    } else if (may_extend) {
        answer_taraguchi_fourth(player);
    } else if (!is_renju_family(opening->rule) || laid > FIFTH) {
        take_better_colour(opening, search(player, player->limits)->score);
    } else if (laid == FIFTH) {
        search_fifths(player, player->limits, opening->fifths);
        take_better_colour(opening, keep_worst(player)->score);
    } else if (!try_laying(player, ACTION_STAY, EVEN)) {
        act(opening, ACTION_SWAP);
    }
}

static void lay_centre(OpeningPlayer *player) {
    Point centre = opening_centre(&player->opening->game.position);
    player->result->line_count = player->result->depth = 1;
    player->result->shortage = NULL;
    player->result->failed = false;
    player->result->lines[0] = (BrainLine){.win_rate = 0.5, .length = 1, .pv = {centre}};
    lay(player->opening, centre);
}

// A search without memory heeds no restriction, so the point that it gave may have been refused.
static void finish_somehow(Opening *opening, int step) {
    const Position *position = &opening->game.position;
    for (int i = 0; opening->step == step && i < position->width * position->height; i++)
        lay(opening, point_at(i % position->width, i / position->width));
}

void opening_decide(Brain *brain, Opening *opening, const BrainLimits *limits, Random *random,
                    BrainResult *result) {
    OpeningPlayer player = {.brain = brain, .opening = opening, .random = random, .result = result};
    player.limits = (BrainLimits){.start_us = limits->start_us ? limits->start_us : os_now_us(),
                                  .turn_ms = limits->turn_ms,
                                  .nodes = limits->nodes,
                                  .depth = limits->depth,
                                  .analyse = true};
    OpeningTask task = opening_task(opening);
    int step = opening->step;
    bool is_pro = opening->rule == OPENING_PRO || opening->rule == OPENING_LONG_PRO;
    if (task.phase == PHASE_SWAP) {
        choose_colour(&player, task.may_extend);
    } else if (task.phase == PHASE_OFFER) {
        search_fifths(&player, player.limits, task.count);
        offer_lines(&player);
    } else if (task.phase == PHASE_KEEP) {
        search_allowed(&player, opening->offer_count);
        lay(opening, keep_worst(&player)->pv[0]);
    } else if (task.square == 1 && task.count == 1) {
        lay_centre(&player);
    } else if (is_pro || opening->game.move_count > FIFTH) {
        play_good_move(&player);
    } else {
        lay_balanced(&player, opening);
    }
    if (player.failure) {
        finish_somehow(opening, step);
        result->failed = true;
        result->shortage = player.failure;
    }
    result->nodes = player.nodes;
    result->time_us = os_now_us() - player.limits.start_us;
}
