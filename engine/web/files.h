// What the page reads and saves.
#ifndef ENGINE_WEB_FILES_H
#define ENGINE_WEB_FILES_H

#include "engine/base/json_write.h"
#include "engine/formats/record.h"
#include "engine/web/study.h"

typedef struct {
    const char *name; // "" for pasted text
    char *bytes;      // terminated
    size_t length;
    RecordOptions options;
} GameFile;

// Adds the members of the Contents in js/types.js.
bool files_list(Json *json, const GameFile *file, Error *error);

// Reads one game into a new tree, which the caller frees after success.
bool files_read(const GameFile *file, int index, Tree *tree, Notes *notes, Error *error);

// The same for SGF that files_write wrote, in which no line need be legal.
bool files_read_own(const char *sgf, Rule rule, Tree *tree, Error *error);

// Adds a file in the format "sgf", "lib" or "psq", and notes what it leaves out. `players` stand in
// where the tree names none.
bool files_write(Text *bytes, Study *study, const char *format, const char *const players[2],
                 Notes *notes, Error *error);

#endif
