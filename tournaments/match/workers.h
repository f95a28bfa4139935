// Playing a schedule's games side by side.
#ifndef TOURNAMENTS_MATCH_WORKERS_H
#define TOURNAMENTS_MATCH_WORKERS_H

#include "tournaments/match/schedule.h"
#include "tournaments/match/store.h"

// Plays the games of our shard that the store lacks, until the SPRT has a verdict or `stop` is set.
// Games under way are then dropped. A failure sets `stop` too. No engine is left running.
bool workers_play(const Schedule *schedule, Store *store, atomic_bool *stop, Error *error);

#endif
