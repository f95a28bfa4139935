// The games in a file of any format that Fivefold reads, one after another.
#ifndef ENGINE_FORMATS_ARCHIVE_H
#define ENGINE_FORMATS_ARCHIVE_H

#include "engine/formats/archive_format.h"
#include "engine/formats/list.h"
#include "engine/formats/rif.h"
#include "engine/formats/sgf_scan.h"

// Of what is in memory at a time. That is the whole file, but for the three formats that
// archive_open_file reads in parts: .rif, games.jsonl and self-play games.
enum { ARCHIVE_MAX_BYTES = 64 << 20 };

// Where the rest of a file comes from.
typedef struct {
    void *file;
    // Adds some bytes, or none at the end.
    bool (*read)(void *file, Text *bytes, Error *error);
    void (*close)(void *file);
} ArchiveStream;

typedef struct {
    ArchiveFormat format;
    int count;             // games handed out so far, faulty ones included
    Error main_line_fault; // that archive_next_tree last made a note of, or empty

    RecordOptions options;
    char name[RECORD_TEXT_SIZE];
    ArchiveStream stream; // `file` is NULL once all is read
    Text raw;             // read, but not decoded
    size_t place;         // in `raw`, for self-play games
    Decoder decoder;
    char stated_encoding[DECODE_NAME_SIZE];
    Text text;
    ScanLines lines;
    SgfScanner sgf;
    RifReader rif;
    bool is_cut_off; // nothing more can be read, and `fault` is still to be handed out
    bool has_ended;
    Error fault;
} Archive;

// Copies the bytes, and tells their format by content and by the ending of `name`, which may be "".
// Fails when they hold no game. After success the caller closes the archive.
bool archive_open(Archive *archive, const char *name, const void *bytes, size_t size,
                  const RecordOptions *options, Error *error);

// The same for a file, and for a stream, which it closes in any case.
bool archive_open_file(Archive *archive, const char *path, const RecordOptions *options,
                       Error *error);
bool archive_open_stream(Archive *archive, const char *name, const void *bytes, size_t size,
                         ArchiveStream stream, const RecordOptions *options, Error *error);

// Closing an archive that is all zeros, or closed already, is fine.
void archive_close(Archive *archive);

bool archive_has_next(Archive *archive);

// Reads the next game, or its main line. The error names the line or the move, and the games after
// a faulty one can still be read.
bool archive_next(Archive *archive, Record *record, Error *error);

// Gives the game's whole tree too, which the caller frees after success. Of a tree with variations
// an illegal main line is only a note, and the record ends before the fault.
bool archive_next_tree(Archive *archive, Record *record, Tree *tree, Error *error);

#endif
