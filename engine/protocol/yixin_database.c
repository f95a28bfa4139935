// Yixin-Board's commands for the database as a whole, and for files.
#include "engine/formats/decode.h"
#include "engine/protocol/book.h"
#include "engine/protocol/report.h"
#include "engine/protocol/wire.h"
#include "engine/protocol/yixin.h"
#include "engine/protocol/yixin_branch.h"
#include "engine/protocol/yixin_table.h"
#include "engine/store/exchange.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum { LIST_KNOWN, LIST_ALL, LIST_POSITIONS } ListingKind;

typedef struct {
    ListingKind kind;
    Text text;
    ExchangeReport report;
} DatabaseListing;

// Between START and DONE the fork shows a dialog that cannot be closed, so DONE must follow. The
// original takes these lines for a move's tag, and crashes.
static void signal_fork(ProtocolSession *session, const char *event, const char *path) {
    if (!session->is_original)
        wire_send(session, "MESSAGE DATABASE %s%s", event, path);
}

static bool obey_set(ProtocolSession *session, const char *path, Error *error) {
    signal_fork(session, "LOAD START ", path);
    bool is_done = book_change(session, path, error);
    signal_fork(session, "LOAD DONE", "");
    if (is_done && session->is_original)
        wire_send(session, "MESSAGE the database is %s", path);
    report_complaints(session);
    return is_done;
}

static bool save(YixinVisit *visit, Error *error) {
    (void)error;
    const char *path = database_path(visit->database);
    signal_fork(visit->session, "SAVE START ", path);
    signal_fork(visit->session, "SAVE DONE", "");
    wire_send(visit->session, "MESSAGE every change is saved in %s as it is made", path);
    return true;
}

static bool check(YixinVisit *visit, Error *error) {
    DatabaseCounts counts = database_count(visit->database);
    if (!database_commit(visit->database, error))
        return false;
    wire_send(visit->session,
              "MESSAGE the database is sound: %" PRId64 " positions, %" PRId64 " proven",
              counts.positions, counts.proven);
    return true;
}

static bool tell(YixinVisit *visit, const char *deed, const ExchangeReport *report) {
    for (int i = 0; i < report->notes.count; i++)
        wire_send(visit->session, "MESSAGE %s", report->notes.lines[i]);
    wire_send(visit->session, "MESSAGE %s %s: %" PRId64 " positions", deed, visit->arguments,
              report->positions);
    return true;
}

static bool import(YixinVisit *visit, Error *error) {
    const Position *board = &visit->game.start;
    RecordOptions options = {.rule = board->rule, .width = board->width, .height = board->height};
    ExchangeReport report = {0};
    return exchange_import(visit->database, visit->arguments, &options, &report, error) &&
           tell(visit, "imported", &report);
}

static bool check_target(const YixinVisit *visit, Error *error) {
    return !exchange_is_ours(visit->arguments) ||
           FAIL(error, "%s is a database, and is not overwritten", visit->arguments);
}

static bool export(YixinVisit *visit, Error *error) {
    const Position *board = &visit->game.start;
    ExportOptions options = {
        .has_rule = true, .rule = board->rule, .width = board->width, .height = board->height};
    ExchangeReport report = {0};
    return check_target(visit, error) &&
           exchange_export(visit->database, visit->arguments, &options, &report, error) &&
           tell(visit, "wrote", &report);
}

static bool list_entry(const Position *position, const DatabaseEntry *entry, void *context) {
    DatabaseListing *listing = context;
    char board[BOARD_TEXT_SIZE];
    if (listing->kind == LIST_KNOWN && !entry->own.has_score && !entry->imported.has_score &&
        !entry->imported.mark && !entry->comment[0] && entry->label_count == 0)
        return true;
    if (listing->kind == LIST_POSITIONS)
        text_printf(&listing->text, "%s\n", notation_write_board(board, position));
    else
        yixin_table_add_row(&listing->text, position, entry);
    listing->report.positions++;
    return !listing->text.failed && listing->text.length <= YIXIN_TABLE_MAX_BYTES;
}

static bool write_listing(YixinVisit *visit, ListingKind kind, Error *error) {
    DatabaseListing listing = {.kind = kind};
    Text *text = &listing.text;
    if (kind != LIST_POSITIONS)
        yixin_table_add_head(text);
    database_each(visit->database, list_entry, &listing);
    bool is_done = check_target(visit, error) && database_commit(visit->database, error) &&
                   ((!text->failed && text->length <= YIXIN_TABLE_MAX_BYTES) ||
                    FAIL(error, "the database is too large for a text file")) &&
                   os_file_replace(visit->arguments, text_string(text), text->length, error);
    text_free(text);
    return is_done && tell(visit, "wrote", &listing.report);
}

static bool write_table(YixinVisit *visit, Error *error) {
    return write_listing(visit, LIST_KNOWN, error);
}

static bool write_whole_table(YixinVisit *visit, Error *error) {
    return write_listing(visit, LIST_ALL, error);
}

static bool write_positions(YixinVisit *visit, Error *error) {
    return write_listing(visit, LIST_POSITIONS, error);
}

typedef struct {
    Database *database;
    ExchangeReport report;
} TableImport;

static void add_row(const Position *position, const DatabaseEntry *entry, void *context) {
    TableImport *table = context;
    database_add(table->database, position, entry);
    table->report.positions++;
}

static bool read_table(YixinVisit *visit, Error *error) {
    size_t size = 0;
    char *bytes = os_file_read(visit->arguments, YIXIN_TABLE_MAX_BYTES, &size, error);
    if (!bytes)
        return false;
    Text text = {0};
    Decoder decoder = {0};
    TableImport table = {.database = visit->database};
    bool is_read = decode_file(&decoder, bytes, size, &text, error) &&
                   yixin_table_read(text.data, add_row, &table, error);
    free(bytes);
    text_free(&text);
    table.report.notes = decoder.notes;
    return (is_read || FAIL(error, "%s: %s", visit->arguments, error->text)) &&
           database_commit(visit->database, error) && tell(visit, "imported", &table.report);
}

YIXIN_OBEY(save, false)
YIXIN_OBEY(check, false)
YIXIN_OBEY(import, true)
YIXIN_OBEY(export, false)
YIXIN_OBEY(write_table, false)
YIXIN_OBEY(write_whole_table, false)
YIXIN_OBEY(write_positions, false)
YIXIN_OBEY(read_table, true)
YIXIN_OBEY(yixin_delete_branches, true)
YIXIN_OBEY(yixin_copy_branch, false)

const ProtocolCommand YIXIN_DATABASE_COMMANDS[] = {
    {"yxsetdatabase", obey_set, DATA_NONE, false},
    {"yxsavedatabase", obey_save, DATA_NONE, true},
    {"yxdbcheck", obey_check, DATA_NONE, true},
    {"yxdbfix", obey_check, DATA_NONE, true},
    {"yxlibtodb", obey_import, DATA_NONE, true},
    {"yxdbmerge", obey_import, DATA_NONE, true},
    {"yxdbtolib", obey_export, DATA_NONE, true},
    {"yxdbtotxt", obey_write_table, DATA_NONE, true},
    {"yxdbtotxtall", obey_write_whole_table, DATA_NONE, true},
    {"yxdbtopos", obey_write_positions, DATA_NONE, true},
    {"yxtxttodb", obey_read_table, DATA_NONE, true},
    {"yxdeletedatabaseall", obey_yixin_delete_branches, DATA_WORDS_PATH, true},
    {"yxdbsplit", obey_yixin_copy_branch, DATA_NONE, true},
    {0},
};
