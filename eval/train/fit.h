// Fits the network to self-play games.
#ifndef EVAL_TRAIN_FIT_H
#define EVAL_TRAIN_FIT_H

#include "engine/error.h"

typedef struct {
    const char *const *paths; // of the games
    int path_count;
    const char *output;
    const char *start; // the weights to start from; NULL for the built-in ones
    bool fresh;        // start from random weights instead
    bool revive;       // first replace the idle units; see revival.h
    int epochs, threads, seed;
    int batch; // visits to a game in each step; a visit takes a fifth of its positions
    double rate, hindsight;
    int pause; // if not 0, stop after this many more epochs, and leave the checkpoint
} FitPlan;

// Reports the loss on held-out games after each epoch, and writes the weights at the end. Until
// then it keeps a checkpoint in OUTPUT.checkpoint, from which the same plan carries on.
bool fit_run(const FitPlan *plan, Error *error);

#endif
