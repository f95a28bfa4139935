// Piskvork's .psq game files.
#ifndef ENGINE_FORMATS_PSQ_H
#define ENGINE_FORMATS_PSQ_H

#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/formats/record.h"

// Whether `text` begins with a psq header.
bool psq_begins(const char *text);

// Reads one game. Even on failure it leaves `lines` at the end, or at the header of the next game
// when files were joined.
bool psq_read(ScanLines *lines, const RecordOptions *options, Record *record, Error *error);

// Adds the moves, their times and the players. A diagram needs record_flatten first.
void psq_write(Text *text, const Record *record);

#endif
