// A set of weights, and the tables that play them under each rule. A model is constant, so any
// number of searchers share one, on any threads.
#ifndef EVAL_MODEL_H
#define EVAL_MODEL_H

#include "engine/board/board.h"
#include "engine/error.h"

#include <stddef.h>

typedef struct Model Model;

// The model as one rule uses it.
typedef struct Network Network;

// A NULL path gives the built-in weights. NULL on failure.
Model *model_load(const char *path, Error *error);

// A model lives until each of its holders has released it. NULL may be released.
Model *model_hold(Model *model);
void model_release(Model *model);

// Built at the first call, in a few milliseconds. NULL when out of memory.
const Network *model_network(Model *model, Rule rule);

// Frees the networks of all other rules, unless the model has other holders.
void model_keep_only(Model *model, Rule rule);

// The memory that it takes, with the networks built so far.
size_t model_bytes(const Model *model);

const Patterns *network_patterns(const Network *network);

// The vector code that all models use.
const char *model_kernel_name(void);
bool model_check_kernel(Error *error);

#endif
