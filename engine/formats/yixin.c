#include "engine/formats/yixin.h"

enum { POS_SIDE = 15 };

static bool read_sav_number(ScanLines *lines, const char *what, int *number, Error *error) {
    const char *line = scan_filled_line(lines);
    if (line && scan_int(line, 0, INT16_MAX, number))
        return true;
    return FAIL(error, "expected the %s, as in a Yixin-Board .sav file", what);
}

static bool read_sav_move(const char *line, const RecordOptions *options, Record *record,
                          Error *error) {
    int64_t row = 0;
    int64_t column = 0;
    const char *cursor = line;
    if (!scan_next_integer(&cursor, &row) || !scan_next_integer(&cursor, &column) || *cursor)
        return FAIL(error, "'%.40s' is not a row and a column", line);
    bool fits = row >= 0 && row < MAX_SIDE && column >= 0 && column < MAX_SIDE;
    Point point = fits ? point_at((int)column, (int)row) : point_at(MAX_SIDE, MAX_SIDE);
    return record_play(record, point, 0, options, error);
}

static bool read_sav(ScanLines *lines, const RecordOptions *options, Record *record, Error *error) {
    int height = 0;
    int width = 0;
    int count = 0;
    if (!read_sav_number(lines, "board's height", &height, error) ||
        !read_sav_number(lines, "board's width", &width, error) ||
        !notation_check_size(width, height, error) ||
        !read_sav_number(lines, "number of stones", &count, error))
        return false;
    record_begin(record, options, width, height);
    for (int i = 0; i < count; i++) {
        const char *line = scan_filled_line(lines);
        if (!line)
            return FAIL(error, "the file ends after %d of its %d moves", i, count);
        if (!read_sav_move(line, options, record, error))
            return false;
    }
    if (scan_filled_line(lines))
        return FAIL(error, "the file goes on after the %d moves that it announces", count);
    return true;
}

bool yixin_read_sav(ScanLines *lines, const RecordOptions *options, Record *record, Error *error) {
    Error cause;
    return read_sav(lines, options, record, &cause) ||
           FAIL(error, "line %d: %s", lines->number, cause.text);
}

bool yixin_read_pos(const uint8_t *bytes, size_t size, const RecordOptions *options, Record *record,
                    Error *error) {
    if (size == 0)
        return FAIL(error, "the file is empty");
    if (size - 1 != bytes[0])
        return FAIL(error, "the .pos file announces %d moves but holds %llu", bytes[0],
                    (unsigned long long)size - 1);
    record_begin(record, options, POS_SIDE, POS_SIDE);
    for (size_t i = 1; i < size; i++)
        if (!record_play(record, point_at(bytes[i] / POS_SIDE, bytes[i] % POS_SIDE), 0, options,
                         error))
            return false;
    return true;
}
