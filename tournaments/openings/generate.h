// Balanced openings, made by our own engine.
#ifndef TOURNAMENTS_OPENINGS_GENERATE_H
#define TOURNAMENTS_OPENINGS_GENERATE_H

#include "tournaments/openings/suite.h"

#include <stdatomic.h>

enum {
    GENERATE_DEFAULT_COUNT = 500,
    GENERATE_MAX_COUNT = 1000000,
    GENERATE_DEFAULT_NODES = 100000,
    GENERATE_MIN_NODES = 100,
};

typedef struct {
    size_t count;
    uint64_t nodes; // of the last search that an opening must pass
    uint64_t seed;
    int threads;
    const atomic_bool *stop; // may be NULL
} GenerateOptions;

// Fills an empty suite with openings of a few stones, in which the engine gives each side 45 to 55
// percent. No two are the same position, even turned or mirrored. The result does not depend on
// `threads`. After a failure the suite holds the first of them.
bool generate_openings(Suite *suite, const GenerateOptions *options, Error *error);

#endif
