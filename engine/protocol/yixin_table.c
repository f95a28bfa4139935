#include "engine/protocol/yixin_table.h"

#include "engine/base/scan.h"
#include "engine/formats/notation.h"
#include "engine/protocol/yixin_record.h"

#include <string.h>

enum { AT_POSITION, AT_LABEL, AT_VALUE, AT_DEPTH, AT_BOUND, AT_LABELS, AT_COMMENT, FIELD_COUNT };
static const char *const NAMES[FIELD_COUNT] = {"position", "label",  "value",  "depth",
                                               "bound",    "labels", "comment"};

enum { MAX_COLUMNS = 64 };

typedef struct {
    char *rest;
    char separator;
    int columns[FIELD_COUNT]; // where each field is
    char *cells[MAX_COLUMNS]; // of the row last cut
    int cell_count;
} TableReader;

// A spreadsheet takes a field that begins with one of these for a formula, unless a ' comes first.
static const char FORMULA_MARKS[] = "=+-@\t'";

void yixin_table_add_head(Text *text) {
    for (int i = 0; i < FIELD_COUNT; i++)
        text_printf(text, "%s%c", NAMES[i], i + 1 < FIELD_COUNT ? ',' : '\n');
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

// Cuts the next cell out in place, and gives the character that ended it. False if its quotes were
// never closed.
static bool cut_cell(TableReader *reader, char **cell, char *end) {
    char *from = reader->rest + strspn(reader->rest, " ");
    char *to = *cell = from;
    bool is_quoted = false;
    for (; *from && (is_quoted || (*from != reader->separator && !strchr("\r\n", *from))); from++) {
        bool is_mark = *from == '"' && (is_quoted || from == *cell);
        if (is_mark && is_quoted && from[1] == '"')
            *to++ = *from++;
        else if (is_mark)
            is_quoted = !is_quoted;
        else if (*from != '\r' || from[1] != '\n')
            *to++ = *from;
    }
    *end = *from;
    reader->rest = from + (*from != '\0') + (from[0] == '\r' && from[1] == '\n');
    *to = '\0';
    *cell += **cell == '\'';
    return !is_quoted;
}

// Empty cells at the end of the row do not count.
static bool cut_row(TableReader *reader, Error *error) {
    reader->cell_count = 0;
    char end = reader->separator;
    for (int i = 0; end == reader->separator; i++) {
        if (i == MAX_COLUMNS)
            return FAIL(error, "more than %d columns", MAX_COLUMNS);
        if (!cut_cell(reader, &reader->cells[i], &end))
            return FAIL(error, "a quote is not closed");
        reader->cell_count = *reader->cells[i] ? i + 1 : reader->cell_count;
    }
    return true;
}

static char *field_of(TableReader *reader, int field) {
    int column = reader->columns[field];
    char *last = reader->cells[reader->cell_count - 1];
    return column < reader->cell_count ? reader->cells[column] : last + strlen(last);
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

static bool read_number(TableReader *reader, int field, int min, int max, int *number,
                        Error *error) {
    const char *text = field_of(reader, field);
    return scan_int(text, min, max, number) ||
           FAIL(error, "the %s must be a whole number from %d to %d, not \"%.40s\"", NAMES[field],
                min, max, text);
}

static bool read_row(TableReader *reader, Position *position, DatabaseEntry *entry, Error *error) {
    const char *label = scan_trim(field_of(reader, AT_LABEL));
    YixinRecord record = {.label = *label};
    if (strlen(label) > 1)
        return FAIL(error, "the label must be one character or none");
    if (!read_number(reader, AT_VALUE, INT16_MIN, INT16_MAX, &record.value, error) ||
        !read_number(reader, AT_DEPTH, 0, INT16_MAX, &record.depth, error) ||
        !read_number(reader, AT_BOUND, 0, YIXIN_EXACT, &record.bound, error))
        return false;
    entry_init(entry);
    entry->imported = yixin_finding(&record);
    return notation_read_board(field_of(reader, AT_POSITION), position, error) &&
           read_labels(field_of(reader, AT_LABELS), position, entry, error) &&
           entry_set_comment(entry, field_of(reader, AT_COMMENT), error);
}

static bool read_head(TableReader *reader, Error *error) {
    reader->rest += scan_skip_space(reader->rest) - reader->rest;
    char first = reader->rest[strcspn(reader->rest, ",;\t")];
    reader->separator = (char)(first ? first : ',');
    if (!cut_row(reader, error))
        return false;
    for (int field = 0; field < FIELD_COUNT; field++) {
        int *column = &reader->columns[field];
        while (*column < reader->cell_count &&
               !scan_equal(scan_trim(reader->cells[*column]), NAMES[field]))
            ++*column;
        if (*column == reader->cell_count)
            return FAIL(error, "the first line names no column \"%s\"", NAMES[field]);
    }
    return true;
}

bool yixin_table_read(char *text, YixinRowVisitor *visit, void *context, Error *error) {
    TableReader reader = {0};
    reader.rest = text;
    if (!read_head(&reader, error))
        return false;
    int width = reader.cell_count;
    DatabaseEntry entry;
    Position position;
    for (int row = 2; *reader.rest; row++) {
        bool is_cut = cut_row(&reader, error);
        if (is_cut && reader.cell_count == 0)
            continue;
        if (is_cut && reader.cell_count > width)
            return FAIL(error, "row %d has more cells than the first", row);
        if (!is_cut || !read_row(&reader, &position, &entry, error))
            return FAIL(error, "row %d: %s", row, error->text);
        visit(&position, &entry, context);
    }
    return true;
}
