#include "engine/formats/archive_format.h"

#include "engine/base/numbers.h"
#include "engine/formats/list.h"
#include "engine/formats/match_games.h"
#include "engine/formats/playok.h"
#include "engine/formats/psq.h"
#include "engine/formats/renlib.h"
#include "engine/formats/rif.h"

#include <string.h>

static const char SELFPLAY_MAGIC[] = "\xf5G";

static ArchiveFormat format_by_name(const char *name) {
    static const char *const endings[] = {
        [ARCHIVE_PSQ] = ".psq", [ARCHIVE_SGF] = ".sgf",     [ARCHIVE_SAV] = ".sav",
        [ARCHIVE_POS] = ".pos", [ARCHIVE_LIB] = ".lib",     [ARCHIVE_REC] = ".rec",
        [ARCHIVE_RIF] = ".rif", [ARCHIVE_MATCH] = ".jsonl", [ARCHIVE_SELFPLAY] = ".games"};
    for (int format = ARCHIVE_PSQ; format < COUNT(endings); format++)
        if (scan_has_suffix(name, endings[format]))
            return (ArchiveFormat)format;
    return ARCHIVE_LIST;
}

// A tournament's folder holds its games twice, and the psq files are enough.
bool archive_knows_name(const char *name) {
    ArchiveFormat format = format_by_name(name);
    return format != ARCHIVE_LIST && format != ARCHIVE_MATCH;
}

// Match runners call a move list "pos" too, so a .pos file can be text.
static bool is_binary_pos(const char *bytes, size_t size) {
    bool begins_with_move = size > 1 && scan_is_letter(bytes[0]) && scan_is_digit(bytes[1]);
    return !begins_with_move || size - 1 == (uint8_t)bytes[0];
}

bool archive_find_binary_format(const char *name, const char *bytes, size_t size,
                                ArchiveFormat *format) {
    *format = format_by_name(name);
    if (renlib_begins(bytes, size))
        *format = ARCHIVE_LIB;
    else if (strncmp(bytes, SELFPLAY_MAGIC, strlen(SELFPLAY_MAGIC)) == 0)
        *format = ARCHIVE_SELFPLAY;
    return *format == ARCHIVE_LIB || *format == ARCHIVE_SELFPLAY ||
           (*format == ARCHIVE_POS && is_binary_pos(bytes, size));
}

// ARCHIVE_LIST when the beginning does not tell.
static ArchiveFormat format_by_beginning(const char *text) {
    if (psq_begins(text))
        return ARCHIVE_PSQ;
    if (*scan_skip_space(text) == '(')
        return ARCHIVE_SGF;
    if (playok_begins(text))
        return ARCHIVE_PLAYOK;
    if (match_games_begin(text))
        return ARCHIVE_MATCH;
    return rif_begins(text) ? ARCHIVE_RIF : ARCHIVE_LIST;
}

bool archive_begins(const char *bytes, size_t size) {
    ArchiveFormat format = ARCHIVE_LIST;
    if (archive_find_binary_format("", bytes, size, &format))
        return true;
    const char *cursor = bytes;
    if (scan_char(&cursor, '('))
        return !*scan_skip_space(cursor) || scan_char(&cursor, ';');
    return format_by_beginning(bytes) != ARCHIVE_LIST || scan_prefix(bytes, "<?xml");
}

bool archive_find_text_format(const char *name, const char *text, ArchiveFormat *format,
                              Error *error) {
    if (!*scan_skip_space(text))
        return FAIL(error, "the file is empty");
    *format = format_by_beginning(text);
    if (*format == ARCHIVE_PLAYOK && !playok_has_gomoku(text))
        return FAIL(error, "line 1: tags as in a download from PlayOK, but no game of gomoku");
    if (*format != ARCHIVE_LIST)
        return true;
    ArchiveFormat named = format_by_name(name);
    if (named == ARCHIVE_RIF)
        return FAIL(error, "not a RenjuNet database, which is XML with the root <database>");
    if (named == ARCHIVE_MATCH && !strstr(text, "\"moves\":\""))
        return FAIL(error, "not the games.jsonl of a tournament");
    if (named != ARCHIVE_LIST && named != ARCHIVE_POS)
        *format = named;
    else if (list_holds_offsets(text))
        *format = ARCHIVE_OFFSETS;
    else if (!list_holds_positions(text))
        return FAIL(error, "line 1: not a kind of game file that Fivefold reads, nor a list of "
                           "positions");
    return true;
}
