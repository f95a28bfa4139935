// Reading games from memory, for the tests of the formats. Results live until the test ends.
#ifndef TESTS_FORMATS_READING_H
#define TESTS_FORMATS_READING_H

#include "engine/formats/archive.h"
#include "tests/support/run.h"

// Freestyle on 15x15.
extern const RecordOptions READING_DEFAULTS;

// One line for each game in the file: its moves, a diagram's board string, or "error: CAUSE".
const char *reading_summary(const char *name, const void *bytes, size_t size,
                            const RecordOptions *options);
const char *reading_text(const char *name, const char *text);

// The first game, which must be sound.
Record reading_first(const char *name, const char *text);
Record reading_first_with(const char *name, const char *text, const RecordOptions *options);

// The first game's tree, which must be sound; and a tree as SGF, without line ends between nodes.
Tree *reading_tree(const char *name, const void *bytes, size_t size, const RecordOptions *options);
const char *reading_as_sgf(const Tree *tree);

// The record's notes, a line each.
const char *reading_notes(const Notes *notes);

// Of a move list or a board string, which must be sound.
Record reading_position(const char *text, Rule rule);

// Takes over the text's memory.
const char *reading_keep(Text *text);

#endif
