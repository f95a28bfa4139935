#include "engine/base/scan.h"
#include "engine/formats/archive.h"
#include "engine/os/file.h"
#include "engine/store/backup.h"
#include "engine/store/blocks.h"
#include "engine/store/exchange.h"
#include "engine/store/study.h"
#include "engine/store/yixin_db.h"

typedef struct {
    Database *database;
    ExchangeReport *report;
} DatabaseImport;

bool exchange_is_ours(const char *path) {
    return blocks_is_ours(path);
}

static bool add_entry(const Position *position, const DatabaseEntry *entry, void *context) {
    DatabaseImport *importer = context;
    Database *database = importer->database;
    Finding own = {0};
    Finding imported;
    if (entry->own.has_score)
        database_get_findings(database, position, &own, &imported);
    database_add(database, position, entry);
    // Parents come before their children, which correct them if need be.
    if (own.has_score)
        backup_settle(database, position);
    else if (entry->own.has_score)
        backup_climb(database, position, &entry->own);
    importer->report->positions++;
    return !database_has_failed(database);
}

static bool finish(Database *database, const char *path, bool is_read, const Error *cause,
                   Error *error) {
    if (!is_read)
        database_fail(database, "%s", cause->text);
    Error failure;
    if (database_commit(database, &failure))
        return true;
    return strstr(failure.text, path) ? FAIL(error, "%s", failure.text)
                                      : FAIL(error, "%s: %s", path, failure.text);
}

bool exchange_merge(Database *database, const char *path, ExchangeReport *report, Error *error) {
    *report = (ExchangeReport){0};
    if (os_path_same(path, database_path(database)))
        return FAIL(error, "%s is the database itself", path);
    Database *other = database_open(path, true, error);
    if (!other)
        return false;
    if (database_note(other))
        notes_add(&report->notes, "it ends in an unfinished write, which is left out");
    database_each(other, add_entry, &(DatabaseImport){database, report});
    Error cause;
    bool is_read = database_commit(other, &cause);
    database_close(other);
    return finish(database, path, is_read, &cause, error);
}

static bool read_yixin(DatabaseImport *importer, const char *path, const RecordOptions *options,
                       Error *error) {
    FILE *file = os_file_open(path, "r", error);
    if (!file)
        return false;
    bool is_read = yixin_db_read(file, options->encoding, add_entry, importer,
                                 &importer->report->notes, error);
    fclose(file);
    return is_read;
}

static bool read_game(DatabaseImport *importer, Archive *archive, Origin origin, Error *error) {
    ExchangeReport *report = importer->report;
    Record record;
    Tree tree;
    if (!archive_next_tree(archive, &record, &tree, error))
        return archive->count > 1 && FAIL(error, "game %d: %s", archive->count, error->text);
    notes_add_all(&report->notes, &record.notes);
    if (tree.rule_is_default)
        notes_add(&report->notes, "it states no rule, and is stored as %s", rule_name(tree.rule));
    report->positions += study_import(importer->database, &tree, archive->format == ARCHIVE_LIB,
                                      origin, &report->notes);
    tree_free(&tree);
    return true;
}

static bool read_games(DatabaseImport *importer, const char *path, const RecordOptions *options,
                       Error *error) {
    Archive archive;
    if (!archive_open_file(&archive, path, options, error))
        return false;
    bool is_read = true;
    while (is_read && !database_has_failed(importer->database) && archive_has_next(&archive))
        is_read = read_game(importer, &archive, options->origin, error);
    archive_close(&archive);
    return is_read;
}

bool exchange_import(Database *database, const char *path, const RecordOptions *options,
                     ExchangeReport *report, Error *error) {
    if (exchange_is_ours(path))
        return exchange_merge(database, path, report, error);
    *report = (ExchangeReport){0};
    DatabaseImport importer = {database, report};
    Error cause;
    bool is_read =
        (scan_has_suffix(path, ".db") ? read_yixin : read_games)(&importer, path, options, &cause);
    return finish(database, path, is_read, &cause, error);
}
