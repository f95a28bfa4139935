#include "engine/api/db.h"

#include "engine/brain_proof.h"
#include "engine/os/thread.h"
#include "engine/store/backup.h"

#include <stdlib.h>
#include <string.h>

Database *db_begin(Db *db) {
    os_monitor_lock(db->monitor);
    database_refresh(db->database);
    return db->database;
}

bool db_end(Db *db, Error *error) {
    bool committed = database_commit(db->database, error);
    os_monitor_unlock(db->monitor);
    return committed;
}

bool db_end_quickly(Db *db, Error *error) {
    bool committed = database_commit_quickly(db->database, error);
    os_monitor_unlock(db->monitor);
    return committed;
}

static bool search(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                   BrainResult *result, bool *from_db, Error *error) {
    DbLesson lesson;
    bool read = db_think(db, brain, game, limits, result, &lesson, error);
    *from_db = lesson.from_db;
    return read && db_remember(db, game, &lesson, error);
}

static bool solve(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                  BrainProof *proof, bool *from_db, Error *error) {
    Outlook *outlook = backup_outlook(db_begin(db), &game->position);
    bool read = db_end(db, error);
    BrainLine line = read ? outlook->own.line : (BrainLine){0};
    free(outlook);
    *from_db = db_replays(&game->position, line.proven, line.pv, line.length);
    if (!*from_db) {
        BrainAnswer answer;
        brain_ask(brain, &game->position, &(BrainQuestion){.ask = BRAIN_ASK_RESULT}, limits,
                  &answer);
        *proof = answer.proof;
        return read && db_add_proof(db, game, proof, answer.proof.plies, error);
    }
    *proof = (BrainProof){.proven = line.proven, .length = line.length, .plies = line.plies};
    memcpy(proof->line, line.pv, (size_t)line.length * sizeof *line.pv);
    return true;
}

Db *db_open(const char *path, bool read_only, Error *error) {
    Db *db = malloc(sizeof *db);
    if (db)
        *db = (Db){.search = search, .solve = solve, .monitor = os_monitor_create()};
    if (db && db->monitor)
        db->database = database_open(path, read_only, error);
    else
        error_set(error, "not enough memory for the database %s", path);
    if (db && db->database)
        return db;
    db_close(db);
    return NULL;
}

void db_close(Db *db) {
    if (!db)
        return;
    database_close(db->database);
    if (db->monitor)
        os_monitor_destroy(db->monitor);
    free(db);
}

const char *db_note(const Db *db) {
    return db ? database_note(db->database) : NULL;
}
