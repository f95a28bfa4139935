// The games.jsonl of a tournament that fivefold-match has run, read as plain games.
#ifndef ENGINE_FORMATS_MATCH_GAMES_H
#define ENGINE_FORMATS_MATCH_GAMES_H

#include "engine/formats/record.h"

// Whether `text` begins with an object that has the members of a game.
bool match_games_begin(const char *text);

bool match_games_read(const char *line, const RecordOptions *options, Record *record, Error *error);

#endif
