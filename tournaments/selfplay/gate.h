// Plays two sets of weights against each other, by nodes.
#ifndef TOURNAMENTS_SELFPLAY_GATE_H
#define TOURNAMENTS_SELFPLAY_GATE_H

#include "tournaments/selfplay/playout.h"
#include "tournaments/selfplay/start.h"

typedef struct {
    const char *challenger, *champion; // NULL for the built-in weights
    League league;
    int pairs, nodes, threads, seed;
} GatePlan;

// Plays each opening with both colours, prints the result, and gives the challenger's Elo.
bool gate_run(const GatePlan *plan, double *elo, Error *error);

#endif
