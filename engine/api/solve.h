// A proof that the side to move wins or loses.
#ifndef ENGINE_API_SOLVE_H
#define ENGINE_API_SOLVE_H

#include "engine/api/job.h"

extern const JobKind SOLVE_JOB;

// A finished game has its result, without a line.
bool solve_run(Job *job, BrainProof *proof, Error *error);

// "win", "loss" or "unknown".
const char *solve_result_name(const BrainProof *proof);

#endif
