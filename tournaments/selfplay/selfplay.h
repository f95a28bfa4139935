// Fills a file with self-play games.
#ifndef TOURNAMENTS_SELFPLAY_SELFPLAY_H
#define TOURNAMENTS_SELFPLAY_SELFPLAY_H

#include "tournaments/selfplay/start.h"

typedef struct {
    const char *path;
    const char *weights; // NULL for the built-in ones
    League league;
    int games; // that the file should hold, of this seed and shard
    int nodes, threads, seed, shard, branch_percent, follow;
} SelfplayPlan;

// Appends the games that the file lacks. A game depends only on the plan and on its own number, so
// a run that was killed and resumed holds the same games as one that was not. Refuses a file that
// another run is writing, or whose games of this seed and shard were made by another plan.
bool selfplay_run(const SelfplayPlan *plan, Error *error);

#endif
