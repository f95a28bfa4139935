// The best moves of a position, with their scores and lines.
#ifndef ENGINE_API_ANALYZE_H
#define ENGINE_API_ANALYZE_H

#include "engine/api/job.h"

extern const JobKind ANALYZE_JOB;

// A finished game has a result without lines.
bool analyze_run(Job *job, BrainResult *result, Error *error);

// Opens a record of `game`, with the fields of its analysis.
Json *analyze_begin_record(Job *job, const Game *game, const BrainResult *result);

#endif
