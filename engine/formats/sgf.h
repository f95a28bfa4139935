// Games in the Smart Game Format.
#ifndef ENGINE_FORMATS_SGF_H
#define ENGINE_FORMATS_SGF_H

#include "engine/base/text.h"
#include "engine/formats/record.h"
#include "engine/formats/sgf_scan.h"

// Reads the main line of the game that sgf_scan_find_game has found. Even on failure it leaves the
// scanner past that game.
bool sgf_read(SgfScanner *scanner, const RecordOptions *options, Record *record, Error *error);

// Adds one game and a line end, with the properties that c-gomoku-cli writes.
void sgf_write(Text *text, const Record *record);

#endif
