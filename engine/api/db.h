// A position database around a search or a solve. Any number of threads may share a Db.
//
// Every call but db_open takes NULL for "no database". Give NULL at the levels below LEVEL_MAX too,
// whose searches are no knowledge and should get none.
#ifndef ENGINE_API_DB_H
#define ENGINE_API_DB_H

#include "engine/brain.h"
#include "engine/game/game.h"
#include "engine/store/entry.h"

typedef struct Db Db;

typedef bool DbSearch(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                      BrainResult *result, bool *from_db, Error *error);
typedef bool DbSolve(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                     BrainProof *proof, bool *from_db, Error *error);

// Jobs reach the database through these pointers, so that a build without files links none of it.
struct Db {
    DbSearch *search;
    DbSolve *solve;
    struct Database *database;
    struct OsMonitor *monitor;
};

// A writer makes the file if it is missing, and is refused while there is another writer.
Db *db_open(const char *path, bool read_only, Error *error);
void db_close(Db *db);

// NULL, or a note on the file for the user.
const char *db_note(const Db *db);

// As brain_search on the game's position, but the answer comes from the database if that knows as
// much as the limits would find, and is otherwise added to it. The result is good even when this
// fails, which means that the database could not be read or written.
static inline bool db_search(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                             BrainResult *result, bool *from_db, Error *error) {
    if (db)
        return db->search(db, brain, game, limits, result, from_db, error);
    *from_db = false;
    brain_search(brain, &game->position, limits, result);
    return true;
}

// The same for brain_solve. Only a proof of our own, with a line that replays to the end, answers.
static inline bool db_solve(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                            BrainProof *proof, bool *from_db, Error *error) {
    if (db)
        return db->solve(db, brain, game, limits, proof, from_db, error);
    *from_db = false;
    brain_solve(brain, &game->position, limits, proof);
    return true;
}

// Whether the line ends the game as proven.
bool db_replays(const Position *position, Proven proven, const Point *line, int length);

// Adds a proof of a win or loss within `plies`, which may be more than its line has.
bool db_add_proof(Db *db, const Game *game, const BrainProof *proof, int plies, Error *error);

// db_search in two steps, for a player on the clock, who sends the move between them.
typedef enum { DB_NOTHING, DB_ALL_MOVES, DB_NEW_MOVES, DB_SOME_MOVES } DbScope;
typedef struct {
    bool from_db;
    bool is_analysis;
    DbScope scope; // of the search
    BrainResult found;
} DbLesson;

bool db_think(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
              BrainResult *result, DbLesson *lesson, Error *error);
bool db_remember(Db *db, const Game *game, const DbLesson *lesson, Error *error);

// Whether a search like the one that these limits allow has gone into the finding.
bool db_has_effort(const Finding *own, const BrainLimits *limits);

// Between these two the caller has the database to itself, for the calls of engine/store/. `db` is
// not NULL. db_end commits.
struct Database *db_begin(Db *db);
bool db_end(Db *db, Error *error);
bool db_end_quickly(Db *db, Error *error); // see database_commit_quickly

#endif
