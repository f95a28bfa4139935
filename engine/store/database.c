#include "engine/store/database.h"

#include "engine/store/pack.h"

#include <stdarg.h>
#include <stdlib.h>

// What a quick commit may rewrite: some milliseconds' worth.
enum { QUICK_BYTES = 1 << 20 };

// Most of it is room that a reader never touches.
struct Database {
    Lsm lsm;
    char note[sizeof(Error)];
    DatabaseEntry scratch;
    uint8_t value[SEGMENT_MAX_VALUE];
};

Database *database_open(const char *path, bool read_only, Error *error) {
    Database *database = calloc(1, sizeof *database);
    if (!database) {
        error_set(error, "not enough memory for the database %s", path);
        return NULL;
    }
    if (!lsm_open(&database->lsm, path, read_only, pack_join)) {
        error_set(error, "%s", database->lsm.file.error.text);
        database_close(database);
        return NULL;
    }
    if (database->lsm.file.is_torn)
        snprintf(database->note, sizeof database->note,
                 "%.400s ends in an unfinished write, which is left out", path);
    return database;
}

void database_close(Database *database) {
    if (database)
        lsm_close(&database->lsm);
    free(database);
}

const char *database_path(const Database *database) {
    return database->lsm.file.path;
}

bool database_is_read_only(const Database *database) {
    return database->lsm.file.read_only;
}

const char *database_note(const Database *database) {
    return database->note[0] ? database->note : NULL;
}

void database_refresh(Database *database) {
    lsm_refresh(&database->lsm);
}

bool database_commit(Database *database, Error *error) {
    return lsm_commit(&database->lsm, INT64_MAX, error);
}

bool database_commit_quickly(Database *database, Error *error) {
    return lsm_commit(&database->lsm, QUICK_BYTES, error);
}

void database_fail(Database *database, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    blocks_fail(&database->lsm.file, "%s", error.text);
}

bool database_has_failed(const Database *database) {
    return database->lsm.file.failed;
}

static bool look_up(Database *database, const Position *position, CanonicalKey *key,
                    KeyValue *pair) {
    canonical_key(position, key);
    *pair = (KeyValue){.key = key->bytes, .key_size = key->size};
    return lsm_get(&database->lsm, pair);
}

static bool check(Database *database, bool is_well_formed) {
    return is_well_formed || blocks_fail_damaged(&database->lsm.file, "an entry is malformed");
}

bool database_get(Database *database, const Position *position, DatabaseEntry *entry) {
    CanonicalKey key;
    KeyValue pair;
    if (look_up(database, position, &key, &pair) &&
        check(database, unpack_entry(&pair, position, key.symmetry, entry)))
        return true;
    entry_init(entry);
    return false;
}

bool database_get_findings(Database *database, const Position *position, Finding *own,
                           Finding *imported) {
    CanonicalKey key;
    KeyValue pair;
    if (look_up(database, position, &key, &pair) &&
        check(database, unpack_findings(&pair, position, key.symmetry, own, imported)))
        return true;
    *own = *imported = (Finding){0};
    return false;
}

static bool fits(const Position *position, const DatabaseEntry *entry) {
    for (int i = 0; i < entry->label_count; i++)
        if (!position_contains(position, entry->labels[i].point))
            return false;
    for (int i = 0; i < entry->own.line.length; i++)
        if (position_at(position, entry->own.line.pv[i]) != EMPTY)
            return false;
    return true;
}

static void write_entry(Database *database, const Position *position, const DatabaseEntry *entry,
                        bool replaces) {
    if (!fits(position, entry))
        database_fail(database, "a label is off the board, or a move on a stone");
    if (database_has_failed(database))
        return;
    CanonicalKey key;
    canonical_key(position, &key);
    size_t size = pack_entry(entry, position, key.symmetry, database->value);
    lsm_put(&database->lsm, &(KeyValue){key.bytes, database->value, key.size, size, replaces});
}

void database_add(Database *database, const Position *position, const DatabaseEntry *entry) {
    // Findings can always be joined, so that may wait. Texts may come out too long.
    if (entry->label_count == 0 && !entry->comment[0]) {
        write_entry(database, position, entry, false);
        return;
    }
    Error error;
    database_get(database, position, &database->scratch);
    if (!entry_join(&database->scratch, entry, &error))
        database_fail(database, "%s", error.text);
    database_put(database, position, &database->scratch);
}

void database_put(Database *database, const Position *position, const DatabaseEntry *entry) {
    write_entry(database, position, entry, true);
}

void database_put_own(Database *database, const Position *position, const Finding *own) {
    database_get(database, position, &database->scratch);
    database->scratch.own = *own;
    database_put(database, position, &database->scratch);
}

void database_delete(Database *database, const Position *position) {
    CanonicalKey key;
    canonical_key(position, &key);
    lsm_put(&database->lsm, &(KeyValue){key.bytes, database->value, key.size, 0, true});
}

typedef struct {
    Database *database;
    DatabaseVisitor *visit;
    void *context;
} DatabaseWalk;

static bool visit_pair(const KeyValue *pair, void *context) {
    DatabaseWalk *walk = context;
    DatabaseEntry *entry = &walk->database->scratch;
    Position position;
    return check(walk->database, canonical_position(pair->key, pair->key_size, &position) &&
                                     unpack_entry(pair, &position, 0, entry)) &&
           walk->visit(&position, entry, walk->context);
}

void database_each(Database *database, DatabaseVisitor *visit, void *context) {
    lsm_each(&database->lsm, visit_pair, &(DatabaseWalk){database, visit, context});
}

static bool count_entry(const Position *position, const DatabaseEntry *entry, void *context) {
    (void)position;
    DatabaseCounts *counts = context;
    counts->positions++;
    counts->searched += entry->own.has_score;
    counts->proven += entry->own.line.proven != PROVEN_NOTHING;
    counts->imported += entry->imported.has_score || entry->imported.mark;
    counts->commented += entry->comment[0] != '\0';
    counts->labelled += entry->label_count > 0;
    return true;
}

DatabaseCounts database_count(Database *database) {
    DatabaseCounts counts = {.bytes = database->lsm.file.size};
    database_each(database, count_entry, &counts);
    return counts;
}
