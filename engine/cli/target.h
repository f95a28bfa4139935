// The file that a command gathers its games in, and the care that it takes of an old one.
#ifndef ENGINE_CLI_TARGET_H
#define ENGINE_CLI_TARGET_H

#include "engine/cli/command.h"

// Refuses an input, and an existing file of another kind than `ending` names, such as "sgf".
bool target_check(const Invocation *call, const char *path, const char *ending, Error *error);

// Writes the file, unless there is nothing to write, or `status` tells of a failure and it would
// replace an old one. Returns the exit status, having reported any failure.
int target_write(const char *path, const Text *file, int status);

#endif
