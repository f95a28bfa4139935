// The position database: one file, described in docs/database.md. Positions, moves and labels go in
// and come out in the caller's orientation. One thread at a time may use a Database.
//
// Calls that read or change it do not report failure. After one, nothing more is found or changed,
// and database_commit says why; so a piece of work checks once, at its end.
#ifndef ENGINE_STORE_DATABASE_H
#define ENGINE_STORE_DATABASE_H

#include "engine/store/entry.h"

typedef struct Database Database;

// A writer makes the file if it is missing, and is refused while there is another writer.
Database *database_open(const char *path, bool read_only, Error *error);
void database_close(Database *database); // may be NULL; drops what is not committed

const char *database_path(const Database *database);
bool database_is_read_only(const Database *database);

// NULL, or a sentence for the user: the file ends in an unfinished write, which is left out.
const char *database_note(const Database *database);

// A reader sees the file as it was when opened. This lets it see what has been committed since.
void database_refresh(Database *database);

// Ends a piece of work. On success its changes are on the disk; else none is made.
bool database_commit(Database *database, Error *error);

// The same for a player on the clock: leaves long housekeeping to a later commit.
bool database_commit_quickly(Database *database, Error *error);

// Makes the piece of work fail with this cause, unless it has failed already.
void database_fail(Database *database, const char *format, ...) PRINTF_LIKE(2, 3);
bool database_has_failed(const Database *database);

// Whether the position is stored. If not, the entry or findings are empty.
bool database_get(Database *database, const Position *position, DatabaseEntry *entry);
bool database_get_findings(Database *database, const Position *position, Finding *own,
                           Finding *imported);

// database_add joins the entry to what is stored, as entry_join does. database_put overwrites.
void database_add(Database *database, const Position *position, const DatabaseEntry *entry);
void database_put(Database *database, const Position *position, const DatabaseEntry *entry);
void database_put_own(Database *database, const Position *position, const Finding *own);
void database_delete(Database *database, const Position *position);

// Calls `visit` with each position until it returns false: by rule, size and number of stones, in
// the canonical orientation. It may read this database, but not change it.
typedef bool DatabaseVisitor(const Position *position, const DatabaseEntry *entry, void *context);
void database_each(Database *database, DatabaseVisitor *visit, void *context);

typedef struct {
    int64_t positions;
    int64_t searched, proven, imported, commented, labelled; // positions that are so
    int64_t bytes;
} DatabaseCounts;

// Reads every position, and so checks every checksum.
DatabaseCounts database_count(Database *database);

#endif
