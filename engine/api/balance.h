// The next few stones that leave a game most even.
#ifndef ENGINE_API_BALANCE_H
#define ENGINE_API_BALANCE_H

#include "engine/api/job.h"

typedef struct {
    int stones; // 0 completes a Swap2 offer, or with `fifths` the first four moves; else it is 1
    int fifths;
    int64_t seed;
} BalanceOptions;

extern const JobKind BALANCE_JOB;

// Each line of the result holds the stones. A finished game has none.
bool balance_run(Job *job, BrainResult *result, Error *error);

void balance_add_record(Job *job, const BrainResult *result);

#endif
