// Writing a game in any format that Fivefold writes, with notes on what the format cannot hold.
#ifndef ENGINE_FORMATS_EXPORT_H
#define ENGINE_FORMATS_EXPORT_H

#include "engine/base/text.h"
#include "engine/formats/record.h"
#include "engine/game/tree.h"

typedef enum { FORMAT_PSQ, FORMAT_SGF, FORMAT_MOVES, FORMAT_BOARD, FORMAT_LIB } GameFormat;

// Adds the tree, or for the flat formats its main line, which `record` holds. `options` are those
// that the game was read with: what they say need not be written. `notes` may be NULL.
bool export_game(Text *text, GameFormat format, const Record *record, const Tree *tree,
                 const RecordOptions *options, Notes *notes, Error *error);

// The symmetry that brings all the images of a game to one: that of the last position's canonical
// key, and where several give that position, the one with the least moves.
int export_find_canonical(const Record *record, const Tree *tree);

#endif
