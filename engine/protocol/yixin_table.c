#include "engine/protocol/yixin_table.h"

#include "engine/base/scan.h"
#include "engine/formats/notation.h"
#include "engine/protocol/yixin_record.h"

#include <string.h>

static const char HEAD[] = "position,label,value,depth,bound,labels,comment";
enum { AT_POSITION, AT_LABEL, AT_VALUE, AT_DEPTH, AT_BOUND, AT_LABELS, AT_COMMENT, FIELD_COUNT };

// A spreadsheet takes a field that begins with one of these for a formula, unless a ' comes first.
static const char FORMULA_MARKS[] = "=+-@\t'";

void yixin_table_add_head(Text *text) {
    text_printf(text, "%s\n", HEAD);
}

static void add_quoted(Text *text, const char *string) {
    for (const char *c = string; *c; c++)
        text_add_bytes(text, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
}

static void add_text_field(Text *text, const char *string) {
    text_add(text, *string && strchr(FORMULA_MARKS, *string) ? ",\"'" : ",\"");
    add_quoted(text, string);
    text_add_char(text, '"');
}

void yixin_table_add_row(Text *text, const Position *position, const DatabaseEntry *entry) {
    char board[BOARD_TEXT_SIZE];
    char point[POINT_TEXT_SIZE];
    YixinRecord record = yixin_record(&entry->own, &entry->imported);
    text_add(text, notation_write_board(board, position));
    add_text_field(text, (char[]){(char)(record.label > 0 ? record.label : 0), '\0'});
    text_printf(text, ",%d,%d,%d,\"", record.value, record.depth, record.bound);
    for (int i = 0; i < entry->label_count; i++) {
        notation_write_point(point, entry->labels[i].point, position->height, ORIGIN_TOP);
        text_printf(text, "%s%s=", i > 0 ? "\n" : "", point);
        add_quoted(text, entry->labels[i].text);
    }
    text_add_char(text, '"');
    add_text_field(text, entry->comment);
    text_add_char(text, '\n');
}

// Cuts the next field out in place. Returns the character that ended it: ',' or '\n', or '"' if its
// quotes were never closed.
static char cut_field(char **cursor, char **field) {
    char *from = *cursor;
    char *to = *field = from;
    bool is_quoted = false;
    for (; *from && (is_quoted || !strchr(",\r\n", *from)); from++) {
        bool is_mark = *from == '"' && (is_quoted || from == *field);
        if (is_mark && is_quoted && from[1] == '"')
            *to++ = *from++;
        else if (is_mark)
            is_quoted = !is_quoted;
        else if (*from != '\r' || from[1] != '\n')
            *to++ = *from;
    }
    char end = *from;
    *cursor = from + (end != '\0');
    *to = '\0';
    *field += **field == '\'';
    return (char)(is_quoted ? '"' : end == ',' ? ',' : '\n');
}

static bool read_labels(char *text, const Position *position, DatabaseEntry *entry, Error *error) {
    for (char *line; (line = scan_line(&text)) != NULL;) {
        char *label = line + strcspn(line, "=");
        Point points[MAX_POINTS];
        int count = 0;
        if (*label)
            *label++ = '\0';
        if (!notation_read_points(line, position->width, position->height, ORIGIN_TOP, points,
                                  &count, error))
            return false;
        if (count > 1 || (count == 0 && *label))
            return FAIL(error, "a label reads like h8=A");
        if (count == 1 && !entry_set_label(entry, points[0], label, error))
            return false;
    }
    return true;
}

static bool read_row(char **cursor, Position *position, DatabaseEntry *entry, Error *error) {
    char *fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        char end = cut_field(cursor, &fields[i]);
        if (end == '"')
            return FAIL(error, "a quote is not closed");
        if ((end == ',') != (i + 1 < FIELD_COUNT))
            return FAIL(error, "a row needs %d fields", FIELD_COUNT);
    }
    YixinRecord record = {.label = *fields[AT_LABEL]};
    if (strlen(fields[AT_LABEL]) > 1 ||
        !scan_int(fields[AT_VALUE], INT16_MIN, INT16_MAX, &record.value) ||
        !scan_int(fields[AT_DEPTH], 0, INT16_MAX, &record.depth) ||
        !scan_int(fields[AT_BOUND], 0, YIXIN_EXACT, &record.bound))
        return FAIL(error,
                    "expected one character or none, a value, a depth and a bound from 0 to 3");
    entry_init(entry);
    entry->imported = yixin_finding(&record);
    return notation_read_board(fields[AT_POSITION], position, error) &&
           read_labels(fields[AT_LABELS], position, entry, error) &&
           entry_set_comment(entry, fields[AT_COMMENT], error);
}

bool yixin_table_read(char *text, YixinRowVisitor *visit, void *context, Error *error) {
    text += scan_skip_space(text) - text;
    const char *head = scan_line(&text);
    if (!head || !scan_equal(head, HEAD))
        return FAIL(error, "the first line must be %s", HEAD);
    DatabaseEntry entry;
    Position position;
    for (int row = 2; *(text += scan_skip_space(text) - text); row++) {
        if (!read_row(&text, &position, &entry, error))
            return FAIL(error, "row %d: %s", row, error->text);
        visit(&position, &entry, context);
    }
    return true;
}
