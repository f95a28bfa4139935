// Yixin-Board's commands that read or change one position of the database.
#include "engine/base/scan.h"
#include "engine/formats/decode.h"
#include "engine/protocol/book.h"
#include "engine/protocol/report.h"
#include "engine/protocol/wire.h"
#include "engine/protocol/yixin.h"
#include "engine/protocol/yixin_record.h"

#include <string.h>

// The bits of yxedittvddatabase's mask.
enum { EDITS_LABEL = 1, EDITS_VALUE = 2, EDITS_DEPTH = 4 };

static bool query_moves(YixinVisit *visit, Error *error) {
    (void)error;
    yixin_send_moves(visit);
    return true;
}

static bool query_one(YixinVisit *visit, Error *error) {
    (void)error;
    YixinRecord record = yixin_record(&visit->entry.own, &visit->entry.imported);
    if (visit->is_stored)
        wire_send(visit->session, "MESSAGE DATABASE ONE %d %d %d %d %s", record.label, record.value,
                  record.depth, record.bound, record.display);
    else
        wire_send(visit->session, "MESSAGE DATABASE ONE 0 0 0 0");
    return true;
}

// The fork reads on to the closing quote, across line ends.
static bool query_text(YixinVisit *visit, Error *error) {
    Text text = {0};
    text_add(&text, "MESSAGE DATABASE TEXT \"");
    for (const char *c = visit->entry.comment; *c; c++) {
        if (*c == '"' || *c == '\\')
            text_add_char(&text, '\\');
        text_add_char(&text,
                      (char)((unsigned char)*c < ' ' && *c != '\n' && *c != '\t' ? ' ' : *c));
    }
    text_add(&text, "\"\n");
    const SessionHost *host = &visit->session->host;
    bool is_whole = !text.failed;
    for (size_t at = 0, size = 0; is_whole && at < text.length; at += size) {
        size = strcspn(text.data + at, "\n") + 1;
        host->write(text.data + at, size, host->context);
    }
    text_free(&text);
    return is_whole || FAIL(error, "out of memory");
}

static bool query_moves_and_text(YixinVisit *visit, Error *error) {
    return query_moves(visit, error) && query_text(visit, error);
}

// The board asks after every change of the position, whether or not a database could be had.
static bool refresh(ProtocolSession *session, YixinWork *query, Error *error) {
    if (book_get(session))
        return yixin_visit(session, "", false, query, error);
    report_complaints(session);
    return true;
}

static bool obey_query_all(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return refresh(session, query_moves, error);
}

static bool obey_query_all_and_text(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return refresh(session, query_moves_and_text, error);
}

static bool store(YixinVisit *visit) {
    database_put(visit->database, &visit->game.position, &visit->entry);
    book_keep_path(visit->database, &visit->game);
    visit->is_stored = true;
    return true;
}

static bool check_utf8(const char *text, Error *error) {
    return decode_is_utf8(text, strlen(text)) || FAIL(error, "the text is not UTF-8");
}

static bool edit_text(YixinVisit *visit, Error *error) {
    const char *c = visit->arguments;
    if (*c++ != '"')
        return FAIL(error, "yxedittextdatabase needs a text in quotes");
    Text text = {0};
    for (; *c && *c != '"'; c++) {
        c += c[0] == '\\' && (c[1] == '"' || c[1] == '\\');
        text_add_char(&text, *c);
    }
    bool is_set = (!text.failed || FAIL(error, "out of memory")) &&
                  check_utf8(text_string(&text), error) &&
                  entry_set_comment(&visit->entry, text_string(&text), error);
    text_free(&text);
    return is_set && store(visit);
}

// The fork names the point as "7,7". The original passes on what was typed, so "h8" does too.
static bool read_labelled_point(const YixinVisit *visit, const char **cursor, Point *point,
                                Error *error) {
    int64_t numbers[2];
    char letter = scan_lower(**cursor);
    const char *row = *cursor + (letter != '\0');
    if (scan_is_letter(letter) && scan_next_integer(&row, &numbers[0]) && numbers[0] >= 0) {
        numbers[0] = visit->game.start.height - numbers[0];
        numbers[1] = letter - 'a';
        *cursor = scan_skip_space(row);
    } else if (!wire_read_numbers(cursor, numbers, 2)) {
        return FAIL(error, "expected a point and a label, such as 7,7 A, not \"%s\"",
                    wire_excerpt(*cursor).text);
    }
    return wire_make_point(visit->session, numbers, point, error);
}

static bool edit_label(YixinVisit *visit, Error *error) {
    const char *text = visit->arguments;
    Point point;
    return read_labelled_point(visit, &text, &point, error) && check_utf8(text, error) &&
           entry_set_label(&visit->entry, point, text, error) && store(visit);
}

// What the user types is kept as imported, and takes the place of a guess of our own.
static bool edit_numbers(YixinVisit *visit, Error *error) {
    int64_t numbers[4]; // mask, label, value, depth
    const char *text = visit->arguments;
    for (int i = 0; i < 4; i++)
        if (!scan_next_integer(&text, &numbers[i]) || numbers[i] < INT16_MIN ||
            numbers[i] > INT16_MAX)
            return FAIL(error, "yxedittvddatabase needs a mask, a label, a value and a depth");
    DatabaseEntry *entry = &visit->entry;
    if (entry->own.line.proven != PROVEN_NOTHING)
        return FAIL(error, "this position is proven; delete it before you change it");
    YixinRecord record = yixin_record(&entry->own, &entry->imported);
    if ((numbers[0] & (EDITS_LABEL | EDITS_VALUE)) && entry->imported.line.proven)
        record = (YixinRecord){.label = YIXIN_UNDECIDED};
    if (numbers[0] & EDITS_LABEL)
        record.label = (int)numbers[1];
    if (numbers[0] & EDITS_VALUE)
        record.value = (int)numbers[2];
    if (numbers[0] & EDITS_DEPTH)
        record.depth = (int)numbers[3];
    if (numbers[0] & (EDITS_VALUE | EDITS_DEPTH)) {
        record.bound = YIXIN_EXACT;
        entry->own = (Finding){0};
    }
    entry->imported = yixin_finding(&record);
    return store(visit) && query_one(visit, error);
}

static bool set_best_move(YixinVisit *visit, Error *error) {
    visit->entry.imported.mark = '!';
    return store(visit) && query_one(visit, error);
}

static bool clear_best_move(YixinVisit *visit, Error *error) {
    if (visit->entry.imported.mark == '!') {
        visit->entry.imported.mark = 0;
        store(visit);
    }
    return query_one(visit, error);
}

static bool delete_one(YixinVisit *visit, Error *error) {
    (void)error;
    database_delete(visit->database, &visit->game.position);
    return true;
}

YIXIN_OBEY(query_one, false)
YIXIN_OBEY(query_text, false)
YIXIN_OBEY(edit_text, true)
YIXIN_OBEY(edit_label, true)
YIXIN_OBEY(edit_numbers, true)
YIXIN_OBEY(set_best_move, true)
YIXIN_OBEY(clear_best_move, true)
YIXIN_OBEY(delete_one, true)

const ProtocolCommand YIXIN_ENTRY_COMMANDS[] = {
    {"yxquerydatabaseall", obey_query_all, DATA_POINTS, true},
    {"yxquerydatabaseallt", obey_query_all_and_text, DATA_POINTS, true},
    {"yxquerydatabaseone", obey_query_one, DATA_POINTS, true},
    {"yxquerydatabasetext", obey_query_text, DATA_POINTS, true},
    {"yxedittextdatabase", obey_edit_text, DATA_WORDS_PATH, true},
    {"yxeditlabeldatabase", obey_edit_label, DATA_WORDS_PATH, true},
    {"yxedittvddatabase", obey_edit_numbers, DATA_WORDS_PATH, true},
    {"yxsetbestmovedatabase", obey_set_best_move, DATA_POINTS, true},
    {"yxclearbestmovedatabase", obey_clear_best_move, DATA_POINTS, true},
    {"yxdeletedatabaseone", obey_delete_one, DATA_POINTS, true},
    {0},
};
