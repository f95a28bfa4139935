// Telling a file's format. A zero byte follows the bytes.
#ifndef ENGINE_FORMATS_ARCHIVE_FORMAT_H
#define ENGINE_FORMATS_ARCHIVE_FORMAT_H

#include "engine/error.h"

#include <stddef.h>

typedef enum {
    ARCHIVE_LIST, // a move list or a board string on each line
    ARCHIVE_PSQ,
    ARCHIVE_SGF,
    ARCHIVE_SAV,
    ARCHIVE_POS,
    ARCHIVE_LIB,
    ARCHIVE_REC,
    ARCHIVE_RIF,
    ARCHIVE_MATCH,
    ARCHIVE_SELFPLAY,
    ARCHIVE_PLAYOK,
    ARCHIVE_OFFSETS,
} ArchiveFormat;

// Whether a file's name ends as those do that are worth reading in a folder.
bool archive_knows_name(const char *name);

// Whether bytes that begin like this are a file of games, and no list of positions.
bool archive_begins(const char *bytes, size_t size);

// False for text.
bool archive_find_binary_format(const char *name, const char *bytes, size_t size,
                                ArchiveFormat *format);

// Fails on text that holds no games.
bool archive_find_text_format(const char *name, const char *text, ArchiveFormat *format,
                              Error *error);

#endif
