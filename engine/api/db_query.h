// What a database holds on a position, as a job.
#ifndef ENGINE_API_DB_QUERY_H
#define ENGINE_API_DB_QUERY_H

#include "engine/api/db.h"
#include "engine/api/job.h"
#include "engine/store/backup.h"

typedef struct {
    bool is_known;
    Outlook *outlook; // its moves are in order, the best first
    DatabaseEntry *entry;
} DbAnswer;

// The caller frees the answer in either case.
bool db_query(Db *db, const Position *position, DbAnswer *answer, Error *error);
void db_answer_free(DbAnswer *answer);

// Adds the answer's record to the job's output.
void db_query_add_record(Job *job, const DbAnswer *answer);

// Adds the members best, score, win_rate, proven, plies, pv, depth and imported.
void db_add_finding(Json *json, const Finding *own, const Finding *imported, Axes axes);

#endif
