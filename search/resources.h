// What a brain owns, and how it gets by with less when memory is short.
#ifndef SEARCH_RESOURCES_H
#define SEARCH_RESOURCES_H

#include "search/worker.h"

struct Brain {
    BrainOptions options;
    atomic_bool interrupted;
    Model *model;           // loaded when first needed
    const Network *network; // for the rule last prepared
    TranspositionTable tt;
    int worker_count;
    Worker *workers[BRAIN_MAX_THREADS];
    const char *shortage; // of the search under way
};

// Builds the tables for a rule. False when out of memory.
bool resources_prepare_rule(Brain *brain, Rule rule);

// Brings the workers and the table in line with the options, and notes any shortage. False when
// not even one worker and the smallest table can be had.
bool resources_prepare_search(Brain *brain, Rule rule);

#endif
