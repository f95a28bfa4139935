// Simultaneous perturbation stochastic approximation. Each iteration pushes every parameter up or
// down at random, plays that engine against the one pushed the other way for a game pair, and moves
// all parameters toward the winner. It follows from its number and the seed alone.
#ifndef TOURNAMENTS_TUNE_SPSA_H
#define TOURNAMENTS_TUNE_SPSA_H

#include "engine/base/json_write.h"

enum { MAX_PARAMETERS = 256, PARAMETER_NAME_SIZE = 64, SPSA_DEFAULT_ITERATIONS = 1000 };

typedef struct {
    const char *name; // its INFO key
    double start, min, max;
    double step;  // how far it is pushed in the last iteration; in earlier ones, somewhat further
    bool is_real; // otherwise the engine is sent whole numbers
} TunedParameter;

typedef struct {
    TunedParameter parameters[MAX_PARAMETERS];
    int count;
    int64_t iterations;
    double rate; // the steps that a won game moves a value in the last iteration; 0 for the default
    uint64_t seed;
} Spsa;

// Iterations count from 1. Arrays have a value for each parameter.

// The values for the two engines.
void spsa_perturb(const Spsa *spsa, int64_t iteration, const double *values, double *plus,
                  double *minus);

// `lead` is the plus engine's wins less its losses in that iteration.
void spsa_update(const Spsa *spsa, int64_t iteration, int lead, double *values);

// The rate in force. The default is higher for short runs, which must move further in each game.
double spsa_rate(const Spsa *spsa);

// Adds a value as the engine is sent it, which is a JSON number too.
void parameter_write_value(Text *text, const TunedParameter *parameter, double value);

// Adds the members that define it to an open object.
void parameter_describe(Json *json, const TunedParameter *parameter);

#endif
