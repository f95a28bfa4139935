// The game files in a folder and below it, in the order of their names.
#ifndef ENGINE_CLI_WALK_H
#define ENGINE_CLI_WALK_H

#include "engine/cli/feed.h"
#include "engine/os/file.h"

enum { WALK_MAX_DEPTH = 64 };

typedef struct {
    char path[OS_PATH_SIZE];
    OsListing listing;
    int next;
} WalkLevel;

// All zeros is a walk that has ended.
typedef struct {
    WalkLevel levels[WALK_MAX_DEPTH];
    int depth;
} Walk;

bool walk_enter(Walk *walk, const char *folder, Error *error);
void walk_free(Walk *walk);

// Writes the path of the next file, or for FEED_BAD that of a folder that cannot be listed.
FeedStatus walk_next(Walk *walk, char path[OS_PATH_SIZE], Error *error);

#endif
