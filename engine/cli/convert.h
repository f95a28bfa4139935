// Writing a game in one of the formats of `convert --to`.
#ifndef ENGINE_CLI_CONVERT_H
#define ENGINE_CLI_CONVERT_H

#include "engine/formats/export.h"

// Fails when the format cannot hold the game.
bool convert_record(Text *text, const Record *record, int format, Origin origin, Error *error);

#endif
