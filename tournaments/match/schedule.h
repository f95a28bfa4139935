// Who plays whom from which opening. A game follows from its number alone, so shards and resumed
// runs agree without talking to each other.
#ifndef TOURNAMENTS_MATCH_SCHEDULE_H
#define TOURNAMENTS_MATCH_SCHEDULE_H

#include "tournaments/match/settings.h"

typedef struct {
    const MatchSettings *settings;
    const Suite *suite;
    size_t *order; // of the suite's openings
    int64_t pairing_count;
    int64_t game_count; // in all shards
} Schedule;

typedef struct {
    int64_t game, pair, round; // from 1
    int engines[2];            // the first moves first after the opening
    int64_t opening;           // how many its pairing has used before
} Fixture;

// False when out of memory. `seed` decides a random order of openings.
bool schedule_init(Schedule *schedule, const MatchSettings *settings, const Suite *suite,
                   uint64_t seed);
void schedule_free(Schedule *schedule);

Fixture schedule_fixture(const Schedule *schedule, int64_t game);

// Whether the game belongs to the shard of the settings, and how many do.
bool schedule_is_ours(const Schedule *schedule, const Fixture *fixture);
int64_t schedule_our_count(const Schedule *schedule);

// Plays the opening onto an empty game.
void schedule_open(const Schedule *schedule, const Fixture *fixture, Game *game);

#endif
