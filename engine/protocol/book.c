#include "engine/protocol/book.h"

#include "engine/base/scan.h"
#include "engine/store/exchange.h"

#include <string.h>

// In the working folder, which is Yixin-Board's own.
static const char DEFAULT_NAME[] = "fivefold.fdb";

// Two engines often share one fivefold.ini, and the second can still use the book.
static Db *open_or_read(ProtocolSession *session, const char *path, Error *error) {
    bool read_only = session->settings.database_readonly;
    Db *db = db_open(path, read_only, error);
    if (!db && !read_only && (db = db_open(path, true, NULL)) != NULL)
        session_complain(session, "%s, so the database is only read", error->text);
    if (db_note(db))
        session_complain(session, "%s", db_note(db));
    return db;
}

static bool import_into(ProtocolSession *session, const char *ours, const char *path,
                        Error *error) {
    const Stones *board = &session->stones;
    RecordOptions options = {.rule = session_rule(session),
                             .width = board->width ? board->width : DEFAULT_SIDE,
                             .height = board->width ? board->height : DEFAULT_SIDE};
    ExchangeReport report = {0};
    Database *database = database_open(ours, false, error);
    if (!database)
        return false;
    bool is_done = exchange_import(database, path, &options, &report, error);
    database_close(database);
    if (!is_done)
        os_path_remove(ours);
    for (int i = 0; is_done && i < report.notes.count; i++)
        session_complain(session, "%s", report.notes.lines[i]);
    return is_done;
}

// A file of Yixin's own is never changed: the first use copies it into one of ours, beside it.
static Db *open_file(ProtocolSession *session, const char *path, Error *error) {
    if (!scan_has_suffix(path, ".db") || !session->is_yixin || os_path_kind(path) != OS_FILE ||
        exchange_is_ours(path))
        return open_or_read(session, path, error);
    char ours[OS_PATH_SIZE + sizeof ".fdb"];
    snprintf(ours, sizeof ours, "%s.fdb", path);
    if (os_path_kind(ours) == OS_MISSING && !import_into(session, ours, path, error))
        return NULL;
    session_complain(session, "%s stays as it is; its copy %s is in use", os_path_name(path),
                     os_path_name(ours));
    return open_or_read(session, ours, error);
}

static bool reopen(ProtocolSession *session, Error *error) {
    SessionBook *book = &session->book;
    int64_t use = session->settings.usedatabase;
    bool is_wanted = *book->path ? use != 0 : use == 1;
    db_close(book->db);
    book->db =
        is_wanted ? open_file(session, *book->path ? book->path : DEFAULT_NAME, error) : NULL;
    book->is_current = true;
    return book->db || !is_wanted;
}

Db *book_get(ProtocolSession *session) {
    Error error;
    if (!session->book.is_current && !reopen(session, &error))
        session_complain(session, "no database is in use: %s", error.text);
    return session->book.db;
}

bool book_change(ProtocolSession *session, const char *path, Error *error) {
    SessionBook *book = &session->book;
    char old_path[OS_PATH_SIZE];
    memcpy(old_path, book->path, sizeof old_path);
    int64_t old_use = session->settings.usedatabase;
    if (!session_set(session, "database", path, error))
        return false;
    session->settings.usedatabase = 1;
    if (reopen(session, error))
        return true;
    memcpy(book->path, old_path, sizeof old_path);
    session->settings.usedatabase = old_use;
    book->is_current = false;
    return false;
}

void book_keep_path(Database *database, const Game *game) {
    Position position = game->start;
    for (int i = 0; i < game->move_count; i++) {
        Finding own;
        Finding imported;
        position_play(&position, game->moves[i]);
        if (!database_get_findings(database, &position, &own, &imported))
            database_put_own(database, &position, &own);
    }
}
