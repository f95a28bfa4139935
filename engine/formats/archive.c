#include "engine/formats/archive.h"

#include "engine/formats/decode.h"
#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"
#include "engine/formats/yixin.h"

#include <string.h>

static ArchiveFormat format_by_name(const char *name) {
    static const char *const endings[] = {[ARCHIVE_PSQ] = ".psq",
                                          [ARCHIVE_SGF] = ".sgf",
                                          [ARCHIVE_SAV] = ".sav",
                                          [ARCHIVE_POS] = ".pos"};
    for (int format = ARCHIVE_PSQ; format <= ARCHIVE_POS; format++)
        if (scan_has_suffix(name, endings[format]))
            return (ArchiveFormat)format;
    return ARCHIVE_LIST;
}

bool archive_knows_name(const char *name) {
    return format_by_name(name) != ARCHIVE_LIST;
}

// A board string can begin with '#' too, but then its first word holds a '/'.
bool archive_skips_line(const char *line) {
    line = scan_skip_space(line);
    return !*line || (*line == '#' && line[strcspn(line, "/ \t\r\n")] != '/');
}

// Match runners call a move list "pos" too, so a .pos file can be text.
static bool is_binary_pos(const char *name, const char *bytes, size_t size) {
    if (format_by_name(name) != ARCHIVE_POS)
        return false;
    bool begins_with_move = size > 1 && scan_is_letter(bytes[0]) && scan_is_digit(bytes[1]);
    return !begins_with_move || size - 1 == (uint8_t)bytes[0];
}

static ArchiveFormat format_of_text(const char *name, const char *text) {
    if (psq_begins(text))
        return ARCHIVE_PSQ;
    if (*scan_skip_space(text) == '(')
        return ARCHIVE_SGF;
    ArchiveFormat format = format_by_name(name);
    return format == ARCHIVE_POS ? ARCHIVE_LIST : format;
}

static bool begins_like_position(const char *line) {
    size_t first_row = strspn(line, "0123456789xoXO#.");
    if ((first_row > 0 && line[first_row] == '/') || scan_prefix(line, "empty"))
        return true;
    line += strspn(line, "0123456789.):,; \t");
    return scan_is_letter(line[0]) && scan_is_digit(line[1]);
}

// Text of some other kind deserves one error, not one for each of its lines.
static bool has_position(const char *text) {
    for (text = scan_skip_space(text); *text; text = scan_skip_space(text + strcspn(text, "\r\n")))
        if (begins_like_position(text))
            return true;
    return false;
}

// `raw` is terminated, as decode_is_legacy needs.
static bool open_text(Archive *archive, const char *name, const Text *raw, Error *error) {
    if (!decode_text(raw->data, raw->length, &archive->text, error))
        return false;
    archive->format = format_of_text(name, archive->text.data);
    archive->lines.rest = archive->text.data;
    sgf_scan_init(&archive->sgf, archive->text.data, decode_is_legacy(raw->data, raw->length));
    if (!*scan_skip_space(archive->text.data))
        return FAIL(error, "the file is empty");
    if (archive->format == ARCHIVE_LIST && !has_position(archive->text.data))
        return FAIL(error, "line 1: not a psq or SGF game, and no line holds a position");
    return archive_has_next(archive) || FAIL(error, "found no SGF game, which begins with '(;'");
}

bool archive_open(Archive *archive, const char *name, const void *bytes, size_t size,
                  const RecordOptions *options, Error *error) {
    *archive = (Archive){.options = *options};
    if (size > ARCHIVE_MAX_BYTES)
        return FAIL(error, "larger than the limit of %d bytes", ARCHIVE_MAX_BYTES);
    Text raw = {0};
    text_add_bytes(&raw, bytes, size);
    if (raw.failed)
        return FAIL(error, "out of memory");
    if (is_binary_pos(name, bytes, size)) {
        archive->format = ARCHIVE_POS;
        archive->text = raw;
        return true;
    }
    bool is_open = open_text(archive, name, &raw, error);
    text_free(&raw);
    if (!is_open)
        archive_close(archive);
    return is_open;
}

void archive_close(Archive *archive) {
    text_free(&archive->text);
}

// Steps over blank lines and comments.
static bool list_has_next(ScanLines *lines) {
    for (;;) {
        const char *next = scan_skip_space(lines->rest);
        if (!*next || !archive_skips_line(next))
            return *next != '\0';
        scan_filled_line(lines);
    }
}

bool archive_has_next(Archive *archive) {
    switch (archive->format) {
    case ARCHIVE_LIST:
        return list_has_next(&archive->lines);
    case ARCHIVE_PSQ:
        return *scan_skip_space(archive->lines.rest) != '\0';
    case ARCHIVE_SGF:
        return sgf_scan_find_game(&archive->sgf);
    default:
        return archive->count == 0;
    }
}

static bool read_listed(Archive *archive, Record *record, Error *error) {
    Error cause;
    const char *line = scan_filled_line(&archive->lines);
    return record_read_position(line, &archive->options, record, &cause) ||
           FAIL(error, "line %d: %s", archive->lines.number, cause.text);
}

bool archive_next(Archive *archive, Record *record, Error *error) {
    const RecordOptions *options = &archive->options;
    if (!archive_has_next(archive))
        return FAIL(error, "the file holds no more games");
    archive->count++;
    switch (archive->format) {
    case ARCHIVE_PSQ:
        return psq_read(&archive->lines, options, record, error);
    case ARCHIVE_SGF:
        return sgf_read(&archive->sgf, options, record, error);
    case ARCHIVE_SAV:
        return yixin_read_sav(&archive->lines, options, record, error);
    case ARCHIVE_POS:
        return yixin_read_pos((const uint8_t *)archive->text.data, archive->text.length, options,
                              record, error);
    default:
        return read_listed(archive, record, error);
    }
}
