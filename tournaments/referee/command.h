// The command that starts an engine, taken apart without a shell.
#ifndef TOURNAMENTS_REFEREE_COMMAND_H
#define TOURNAMENTS_REFEREE_COMMAND_H

#include "engine/base/text.h"
#include "engine/os/file.h"

enum { COMMAND_MAX_WORDS = 256, COMMAND_MAX_LENGTH = 16384 };

// It points into itself, so it must not be copied.
typedef struct {
    const char *words[COMMAND_MAX_WORDS + 1]; // ends with NULL
    const char *folder;                       // the program's own; NULL for a bare name
    char word_text[COMMAND_MAX_LENGTH], folder_text[OS_PATH_SIZE];
} EngineCommand;

// Spaces separate words, but within single or double quotes. A backslash escapes a space, a quote
// or a backslash, and is otherwise itself, as in a Windows path. A line that is the path of a file
// is one word, whatever it holds.
bool engine_command_parse(EngineCommand *command, const char *line, Error *error);

// Adds a word to a command line, in a form that engine_command_parse gives back.
void engine_command_add_word(Text *line, const char *word);

#endif
