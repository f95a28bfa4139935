// Piskvork's game files: .psq, and the older .rec.
#ifndef ENGINE_FORMATS_PSQ_H
#define ENGINE_FORMATS_PSQ_H

#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/formats/record.h"
#include "engine/game/tree.h"

// Whether `text` begins with a psq header.
bool psq_begins(const char *text);

// Reads one game. Even on failure it leaves `lines` at the end, or at the header of the next game
// when files were joined. A record holds a continuous game only from its last five on, so for such
// a game it plants all the moves in `tree`, unless that is NULL.
bool psq_read(ScanLines *lines, const RecordOptions *options, Record *record, Tree *tree,
              Error *error);

// Reads a whole .rec. Gomocup's names for these files tell who began.
bool psq_read_rec(ScanLines *lines, const char *file_name, const RecordOptions *options,
                  Record *record, Tree *tree, Error *error);

// Adds the moves, their times and the players. A diagram needs record_flatten first, and there
// must be no passes.
void psq_write(Text *text, const Record *record);

#endif
