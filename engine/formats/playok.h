// The games that PlayOK lets its players download: tags in brackets, then numbered moves.
#ifndef ENGINE_FORMATS_PLAYOK_H
#define ENGINE_FORMATS_PLAYOK_H

#include "engine/base/scan.h"
#include "engine/formats/record.h"
#include "engine/game/tree.h"

// Whether `text` begins with a tag such as [Event "?"], as the games of chess do too.
bool playok_begins(const char *text);

// Whether any game of the text is gomoku.
bool playok_has_gomoku(const char *text);

// Reads one game, and plants it with its other tags in `tree` unless that is NULL. Even on failure
// it leaves `lines` at the next game.
bool playok_read(ScanLines *lines, const RecordOptions *options, Record *record, Tree *tree,
                 Error *error);

#endif
