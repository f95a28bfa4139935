// The whole training loop: self-play, fit, gate, and again.
#ifndef TOURNAMENTS_SELFPLAY_LOOP_H
#define TOURNAMENTS_SELFPLAY_LOOP_H

#include "eval/train/fit.h"
#include "tournaments/selfplay/gate.h"
#include "tournaments/selfplay/selfplay.h"

// The loop fills in the paths and seeds of the three steps.
typedef struct {
    const char *folder;
    const char *start; // the first champion; NULL for the built-in weights
    bool fresh;        // the first champion has random weights
    int generations;   // that the folder should hold
    int window;        // how many generations' games each fit reads
    int seed;
    SelfplayPlan selfplay;
    FitPlan fit;
    GatePlan gate;
} LoopPlan;

enum { MAX_WINDOW = 100 };

// Every step leaves a file in the folder, and is skipped if that file is there, so the same
// command carries on after a kill. champion.net is always the best weights so far.
bool loop_run(const LoopPlan *plan, Error *error);

#endif
