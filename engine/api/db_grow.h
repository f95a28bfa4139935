// Extends the analysis below a position, the lines that best play is likeliest to reach first. All
// its state is in the database, so a later run goes on where this one stops.
#ifndef ENGINE_API_DB_GROW_H
#define ENGINE_API_DB_GROW_H

#include "engine/api/db.h"

typedef struct {
    int64_t added; // positions that the database did not have
    int64_t searches;
    int longest;      // the most moves below the position at which a search was made
    Finding own;      // of the position
    bool is_complete; // proven, or nothing is left to add
} GrowResult;

// Called before each search, with the game up to its position.
typedef void GrowProgress(const GrowResult *result, const Game *game, void *context);

typedef struct {
    BrainLimits limits;     // of each search; at least one of time, nodes and depth
    int64_t positions;      // to add; 0 for no end
    int shard, shard_count; // from 1; 0 for the whole
    GrowProgress *progress; // may be NULL
    void *context;
} GrowRequest;

// Runs until the request is met, or until brain_stop.
bool db_grow(Db *db, Brain *brain, const Game *game, const GrowRequest *request, GrowResult *result,
             Error *error);

#endif
