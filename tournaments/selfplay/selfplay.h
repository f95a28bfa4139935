// Fills a file with self-play games.
#ifndef TOURNAMENTS_SELFPLAY_SELFPLAY_H
#define TOURNAMENTS_SELFPLAY_SELFPLAY_H

#include "tournaments/selfplay/playout.h"

typedef struct {
    const char *path;
    const char *weights; // NULL for the built-in ones
    League league;
    int games; // that the file should hold, of this seed and shard
    int nodes, threads, seed, shard;
} SelfplayPlan;

// Appends the games that the file lacks. A game depends only on the plan and on its own number, so
// a run that was killed and resumed holds the same games as one that was not.
bool selfplay_run(const SelfplayPlan *plan, Error *error);

// A brain with these weights, or NULL.
Brain *selfplay_create_brain(const char *weights, Error *error);

#endif
