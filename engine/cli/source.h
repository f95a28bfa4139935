// The games and positions that a command line names: in arguments, files, folders and on
// standard input.
#ifndef ENGINE_CLI_SOURCE_H
#define ENGINE_CLI_SOURCE_H

#include "engine/api/job.h"
#include "engine/cli/command.h"
#include "engine/cli/feed.h"

typedef struct Source Source;

// NULL when out of memory. The invocation must outlive the source.
Source *source_create(const Invocation *call);
void source_destroy(Source *source);

// FEED_BAD leaves the item without a record. Only standard input and pipes can make it wait.
FeedStatus source_next(Source *source, bool may_wait, Item *item, Error *error);

// Refuses to write to a file that the command reads, by any name. `path` may be NULL.
bool source_check_output(const Invocation *call, const char *path, Error *error);

#endif
