// Games in the Smart Game Format. archive.h is the way to read a file.
#ifndef ENGINE_FORMATS_SGF_H
#define ENGINE_FORMATS_SGF_H

#include "engine/base/text.h"
#include "engine/formats/record.h"
#include "engine/formats/sgf_scan.h"
#include "engine/game/tree.h"

// Reads the game that sgf_scan_find_game has found into a new tree, which the caller frees after
// success. It judges no move. Even on failure it leaves the scanner past that game.
bool sgf_read(SgfScanner *scanner, const RecordOptions *options, Tree *tree, Notes *notes,
              Error *error);

// Whether a value of RU names a rule, or an opening rule that implies one.
bool sgf_names_rule(const char *value, Rule *rule);

// Adds one game and a line end. FF, CA and SZ are written as they must be, GM and RU if missing.
void sgf_write_tree(Text *text, const Tree *tree);

// The same for a flat game, with the properties that c-gomoku-cli writes.
void sgf_write(Text *text, const Record *record);

#endif
