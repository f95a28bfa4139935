// Who plays whom from which opening. The games follow from the settings and the run's earlier sizes
// alone, so shards and resumed runs agree without talking to each other. An extension numbers its
// games after those of the stages before it.
#ifndef TOURNAMENTS_MATCH_SCHEDULE_H
#define TOURNAMENTS_MATCH_SCHEDULE_H

#include "tournaments/match/settings.h"
#include "tournaments/records/manifest.h"

typedef struct {
    const MatchSettings *settings;
    const Suite *suite;
    size_t *order; // of the suite's openings
    int stage_count;
    Stage stages[MAX_STAGES + 1];
    int64_t pair_offsets[MAX_STAGES + 1]; // by stage
    int64_t game_count;                   // in all shards
} Schedule;

typedef struct {
    int64_t game, pair, round; // from 1
    int engines[2];            // the first moves first after the opening
    int64_t opening;           // how many its pairing has used before
} Fixture;

// All zeros stand before the first game.
typedef struct {
    int stage;
    int64_t place; // among all games of the stage, those of earlier stages included
    int64_t game;
} ScheduleCursor;

// The manifest gives the earlier stages, and the seed of a random order of openings.
bool schedule_init(Schedule *schedule, const MatchSettings *settings, const Suite *suite,
                   const Manifest *manifest, Error *error);
void schedule_free(Schedule *schedule);

// Steps to the next game of the shard of the settings; false at the end.
bool schedule_next(const Schedule *schedule, ScheduleCursor *cursor, Fixture *fixture);
int64_t schedule_our_count(const Schedule *schedule);

// Plays a pairing's opening of that number onto an empty game.
void schedule_open(const Schedule *schedule, int64_t opening, Game *game);

#endif
