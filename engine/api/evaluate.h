// What the network alone says of a position: its value, and a share for every legal point.
#ifndef ENGINE_API_EVALUATE_H
#define ENGINE_API_EVALUATE_H

#include "engine/api/job.h"

extern const JobKind EVALUATE_JOB;

typedef struct {
    Point point;
    double share;
} PolicyEntry;

// For the side to move. A finished game has its result, and no policy.
typedef struct {
    int score;
    double win_rate;
    int count;
    PolicyEntry policy[MAX_POINTS]; // the greatest share first
} EvaluateResult;

bool evaluate_run(Job *job, EvaluateResult *result, Error *error);

#endif
