// The games in a file of any format that Fivefold reads, one after another. All in memory.
#ifndef ENGINE_FORMATS_ARCHIVE_H
#define ENGINE_FORMATS_ARCHIVE_H

#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/formats/record.h"
#include "engine/formats/sgf_scan.h"

enum { ARCHIVE_MAX_BYTES = 64 << 20 };

// A list holds a move list or a board string on each line.
typedef enum { ARCHIVE_LIST, ARCHIVE_PSQ, ARCHIVE_SGF, ARCHIVE_SAV, ARCHIVE_POS } ArchiveFormat;

typedef struct {
    ArchiveFormat format;
    int count; // games handed out so far, faulty ones included
    RecordOptions options;
    Text text;
    ScanLines lines;
    SgfScanner sgf;
} Archive;

// Copies the bytes, and tells their format by content and by the ending of `name`, which may be "".
// Fails when they hold no game. After success the caller closes the archive.
bool archive_open(Archive *archive, const char *name, const void *bytes, size_t size,
                  const RecordOptions *options, Error *error);
void archive_close(Archive *archive);

bool archive_has_next(Archive *archive);

// Reads the next game. The error names the line or the move, and the
// games after a faulty one can still be read.
bool archive_next(Archive *archive, Record *record, Error *error);

// Whether a file's name ends as those of game files do: .psq, .sgf, .sav or .pos.
bool archive_knows_name(const char *name);

// Whether a line of a list is blank or a comment.
bool archive_skips_line(const char *line);

#endif
