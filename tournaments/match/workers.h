// Playing a schedule's games side by side.
#ifndef TOURNAMENTS_MATCH_WORKERS_H
#define TOURNAMENTS_MATCH_WORKERS_H

#include "tournaments/match/recorder.h"
#include "tournaments/match/schedule.h"

// Plays the games of our shard that the recorder lacks, until the SPRT has a verdict or `stop` is
// set. Games under way are then dropped. A failure sets `stop` too. No engine is left running.
bool workers_play(const Schedule *schedule, Recorder *recorder, atomic_bool *stop, Error *error);

#endif
