#include "tournaments/match/schedule.h"

#include "engine/base/random.h"

#include <stdlib.h>

static int64_t count_pairings(const Schedule *schedule, const Stage *stage) {
    return (stage->engines - 1) * (schedule->settings->is_gauntlet ? 2 : stage->engines) / 2;
}

// Of one pairing.
static int64_t count_games(const Stage *stage) {
    return stage->games * stage->rounds;
}

// Pairs are numbered across the pairings, so with another engine they need numbers of their own.
static bool number_pairs(Schedule *schedule) {
    int64_t highest = 0;
    for (int i = 0; i < schedule->stage_count; i++) {
        const Stage *stage = &schedule->stages[i];
        bool has_same_engines = i > 0 && stage->engines == stage[-1].engines;
        schedule->pair_offsets[i] = has_same_engines ? schedule->pair_offsets[i - 1] : highest;
        highest = schedule->pair_offsets[i] +
                  (count_games(stage) + 1) / 2 * count_pairings(schedule, stage);
    }
    return highest <= MAX_GAMES;
}

bool schedule_init(Schedule *schedule, const MatchSettings *settings, const Suite *suite,
                   const Manifest *manifest, Error *error) {
    schedule->settings = settings;
    schedule->suite = suite;
    schedule->stage_count = manifest->stage_count + 1;
    for (int i = 0; i < manifest->stage_count; i++)
        schedule->stages[i] = manifest->stages[i];
    Stage *last = &schedule->stages[manifest->stage_count];
    *last = (Stage){settings->engine_count, settings->games, settings->rounds};
    schedule->game_count = count_pairings(schedule, last) * count_games(last);
    if (!number_pairs(schedule))
        return FAIL(error, "the schedule has more than %d pairs", MAX_GAMES);
    size_t *order = schedule->order = calloc(suite->count, sizeof *order);
    Random random = {manifest->seed};
    for (size_t i = 0; order && i < suite->count; i++) {
        size_t place = settings->openings.is_random ? (size_t)random_below(&random, (int)i + 1) : i;
        order[i] = order[place];
        order[place] = i;
    }
    return order || FAIL(error, "out of memory");
}

void schedule_free(Schedule *schedule) {
    free(schedule->order);
    schedule->order = NULL;
}

static bool stage_holds(const Stage *stage, int later_engine, int64_t earlier_games) {
    return later_engine < stage->engines && earlier_games < count_games(stage);
}

// A pair keeps the number that it had in the stage of its first game.
static int64_t pair_number(const Schedule *schedule, int first, int second, int64_t earlier_games) {
    int index = 0;
    while (!stage_holds(&schedule->stages[index], second, earlier_games / 2 * 2))
        index++;
    const Stage *stage = &schedule->stages[index];
    int64_t pairing = first * (2 * stage->engines - first - 1) / 2 + second - first - 1;
    return schedule->pair_offsets[index] + earlier_games / 2 * count_pairings(schedule, stage) +
           pairing + 1;
}

// All but its number. False if the stage before has the game.
static bool find_fixture(const Schedule *schedule, int index, int64_t place, Fixture *fixture) {
    const Stage *stage = &schedule->stages[index];
    int64_t encounter = place / stage->games;
    int64_t round = encounter / count_pairings(schedule, stage);
    int64_t pairing = encounter % count_pairings(schedule, stage);
    int64_t earlier = round * stage->games + place % stage->games; // of this pairing
    // Pairings run 0-1, 0-2, ..., 1-2, ...; a gauntlet ends after those of engine 0.
    int first = 0;
    while (pairing >= stage->engines - 1 - first)
        pairing -= stage->engines - 1 - first++;
    int second = first + 1 + (int)pairing;
    if (index > 0 && stage_holds(stage - 1, second, earlier))
        return false;
    *fixture = (Fixture){.pair = pair_number(schedule, first, second, earlier),
                         .round = round + 1,
                         .opening = schedule->settings->repeats ? earlier / 2 : earlier};
    fixture->engines[earlier % 2] = first;
    fixture->engines[1 - earlier % 2] = second;
    return true;
}

bool schedule_next(const Schedule *schedule, ScheduleCursor *cursor, Fixture *fixture) {
    const MatchSettings *settings = schedule->settings;
    for (; cursor->stage < schedule->stage_count; cursor->stage++, cursor->place = 0) {
        const Stage *stage = &schedule->stages[cursor->stage];
        while (cursor->place < count_pairings(schedule, stage) * count_games(stage)) {
            if (!find_fixture(schedule, cursor->stage, cursor->place++, fixture))
                continue;
            fixture->game = ++cursor->game;
            if ((fixture->pair - 1) % settings->shard_count == settings->shard - 1)
                return true;
        }
    }
    return false;
}

int64_t schedule_our_count(const Schedule *schedule) {
    if (schedule->settings->shard_count == 1)
        return schedule->game_count;
    int64_t count = 0;
    ScheduleCursor cursor = {0};
    for (Fixture fixture; schedule_next(schedule, &cursor, &fixture);)
        count++;
    return count;
}

void schedule_open(const Schedule *schedule, int64_t opening, Game *game) {
    int64_t count = (int64_t)schedule->suite->count;
    game_init_from(game, &schedule->suite->board);
    suite_play(schedule->suite, schedule->order[opening % count],
               schedule->settings->transforms ? opening / count : 0, game);
}
