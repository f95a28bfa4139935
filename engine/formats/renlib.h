// RenLib's .lib: a tree of moves on 15x15 with comments, labels and marks. docs/formats.md has the
// layout. archive.h is the way to read a file.
#ifndef ENGINE_FORMATS_RENLIB_H
#define ENGINE_FORMATS_RENLIB_H

#include "engine/base/text.h"
#include "engine/formats/record.h"
#include "engine/game/tree.h"

// Whether the bytes begin with RenLib's header.
bool renlib_begins(const void *bytes, size_t size);

// Reads a library into a new tree, which the caller frees after success. It judges no move. A
// move's board text becomes a label, and its mark an "MA", in the position before that move.
bool renlib_read(const void *bytes, size_t size, const RecordOptions *options, Tree *tree,
                 Notes *notes, Error *error);

// Adds the bytes of a whole file, with texts in UTF-8, and notes what the format cannot hold.
bool renlib_write(Text *bytes, const Tree *tree, Notes *notes, Error *error);

#endif
