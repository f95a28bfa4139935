// The solver's questions: who wins, how soon, with which moves, and what defends.
#ifndef ENGINE_API_SOLVE_H
#define ENGINE_API_SOLVE_H

#include "engine/api/job.h"
#include "engine/brain_proof.h"

// What Request.own points to.
typedef struct {
    bool fours, shortest, all, defences;
    int within;
    bool writes_proof; // as SGF, into the job's product; no option sets it
} SolveOptions;

extern const JobKind SOLVE_JOB;

// Fails when the options do not go together.
bool solve_read_question(const SolveOptions *own, BrainQuestion *question, Error *error);

// A finished game has its result, without a line.
bool solve_run(Job *job, BrainAnswer *answer, Error *error);

// "win", "loss", "none" or "unknown".
const char *solve_result_name(const BrainAnswer *answer);

#endif
