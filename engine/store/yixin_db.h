// The .db of Yixin and Rapfi. docs/database.md has the layout; exchange.h is the way to use a file.
#ifndef ENGINE_STORE_YIXIN_DB_H
#define ENGINE_STORE_YIXIN_DB_H

#include "engine/base/notes.h"
#include "engine/base/text.h"
#include "engine/os/encoding.h"
#include "engine/store/database.h"

#include <stdio.h>

// Calls `visit` with each record, until it returns false. `encoding`, which may be NULL, is for a
// file that states none. After a failure the records that were visited may be wrong.
bool yixin_db_read(FILE *file, const OsEncoding *encoding, DatabaseVisitor *visit, void *context,
                   Notes *notes, Error *error);

// A file is its beginning, its records, and at the end their count written into it.
void yixin_db_begin(Text *bytes);
void yixin_db_end(Text *bytes, int64_t count);

// The position is in its canonical orientation. False, with a note, if the format cannot hold it.
bool yixin_db_add(Text *bytes, const Position *position, const DatabaseEntry *entry, Notes *notes);

#endif
