// The games and positions that a command line names: in arguments, files, folders and on
// standard input.
#ifndef ENGINE_CLI_SOURCE_H
#define ENGINE_CLI_SOURCE_H

#include "engine/cli/feed.h"
#include "engine/cli/request.h"
#include "engine/os/file.h"

typedef struct {
    char input[OS_PATH_SIZE]; // the argument, the line of standard input, or the file's path
    bool is_file;
    int game;         // its place in the file, from 1
    bool has_company; // the file holds other games too
    Record record;
} Item;

typedef struct Source Source;

// NULL when out of memory. The request must outlive the source.
Source *source_create(const Request *request);
void source_destroy(Source *source);

// FEED_BAD leaves the item without a record. Only standard input and pipes can make it wait.
FeedStatus source_next(Source *source, bool may_wait, Item *item, Error *error);

// Whether the file at `path` is one that the request reads, by any name.
bool source_reads(const Request *request, const char *path);

#endif
