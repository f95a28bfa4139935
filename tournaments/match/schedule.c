#include "tournaments/match/schedule.h"

#include "engine/base/random.h"

#include <stdlib.h>

bool schedule_init(Schedule *schedule, const MatchSettings *settings, const Suite *suite,
                   uint64_t seed) {
    int64_t opponents = settings->engine_count - 1;
    int64_t pairings = settings->is_gauntlet ? opponents : opponents * settings->engine_count / 2;
    size_t *order = calloc(suite->count, sizeof *order);
    *schedule =
        (Schedule){settings, suite, order, pairings, pairings * settings->games * settings->rounds};
    Random random = {seed};
    for (size_t i = 0; order && i < suite->count; i++) {
        size_t place = settings->openings.is_random ? (size_t)random_below(&random, (int)i + 1) : i;
        order[i] = order[place];
        order[place] = i;
    }
    return order != NULL;
}

void schedule_free(Schedule *schedule) {
    free(schedule->order);
    schedule->order = NULL;
}

Fixture schedule_fixture(const Schedule *schedule, int64_t game) {
    const MatchSettings *settings = schedule->settings;
    int64_t encounter = (game - 1) / settings->games;
    int64_t round = encounter / schedule->pairing_count;
    int64_t pairing = encounter % schedule->pairing_count;
    int64_t earlier = round * settings->games + (game - 1) % settings->games; // of this pairing
    Fixture fixture = {.game = game,
                       .pair = earlier / 2 * schedule->pairing_count + pairing + 1,
                       .round = round + 1,
                       .opening = settings->repeats ? earlier / 2 : earlier};
    // Pairings run 0-1, 0-2, ..., 1-2, ...; a gauntlet ends after those of engine 0.
    int first = 0;
    while (pairing >= settings->engine_count - 1 - first)
        pairing -= settings->engine_count - 1 - first++;
    fixture.engines[earlier % 2] = first;
    fixture.engines[1 - earlier % 2] = first + 1 + (int)pairing;
    return fixture;
}

bool schedule_is_ours(const Schedule *schedule, const Fixture *fixture) {
    return (fixture->pair - 1) % schedule->settings->shard_count == schedule->settings->shard - 1;
}

// Among the first `pairs` pairs.
static int64_t count_our_pairs(const MatchSettings *settings, int64_t pairs) {
    return (pairs + settings->shard_count - settings->shard) / settings->shard_count;
}

int64_t schedule_our_count(const Schedule *schedule) {
    const MatchSettings *settings = schedule->settings;
    int64_t games = settings->games * settings->rounds; // of one pairing
    // First games and second games: with an odd number, the last pairs have no second.
    return count_our_pairs(settings, (games + 1) / 2 * schedule->pairing_count) +
           count_our_pairs(settings, games / 2 * schedule->pairing_count);
}

void schedule_open(const Schedule *schedule, const Fixture *fixture, Game *game) {
    int64_t count = (int64_t)schedule->suite->count;
    suite_play(schedule->suite, schedule->order[fixture->opening % count],
               schedule->settings->transforms ? fixture->opening / count : 0, game);
}
