// Standard input as a source of items: a whole file of games, or a position on each line.
#ifndef ENGINE_CLI_PIPED_H
#define ENGINE_CLI_PIPED_H

#include "engine/api/items.h"
#include "engine/cli/command.h"
#include "engine/cli/feed.h"

// All zeros to begin with.
typedef struct {
    Feed feed;
    bool has_begun, has_ended;
    bool has_seen_line, holds_offsets;
    Text raw, decoded;
    const char *line; // in `decoded`: read, but not yet dealt with
    NumberedGame numbered;
    long long first_line; // of `numbered`
    bool is_holding;      // `numbered` waits for further lines
} PipedInput;

void piped_free(PipedInput *input);

// FEED_OK when it has opened the next input in `items`. FEED_BAD names `item`.
FeedStatus piped_next(PipedInput *input, const Invocation *call, bool may_wait, ItemReader *items,
                      Item *item, Error *error);

#endif
