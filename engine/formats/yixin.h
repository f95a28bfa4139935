// Yixin-Board's saved games.
#ifndef ENGINE_FORMATS_YIXIN_H
#define ENGINE_FORMATS_YIXIN_H

#include "engine/base/scan.h"
#include "engine/formats/record.h"

#include <stddef.h>

// A .sav file is text: the height, the width, the number of stones, and "row column" for each.
bool yixin_read_sav(ScanLines *lines, const RecordOptions *options, Record *record, Error *error);

// A .pos file is binary: a count, and column * 15 + row for each stone.
bool yixin_read_pos(const uint8_t *bytes, size_t size, const RecordOptions *options, Record *record,
                    Error *error);

#endif
