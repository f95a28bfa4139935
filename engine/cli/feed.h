// Standard input, line by line, in bounded memory and without waiting for more than one line.
#ifndef ENGINE_CLI_FEED_H
#define ENGINE_CLI_FEED_H

#include "engine/base/text.h"

enum { FEED_MAX_LINE = 1 << 20 };

// WAIT comes only when waiting is not allowed. After BAD, reading can go on.
typedef enum { FEED_OK, FEED_BAD, FEED_WAIT, FEED_END } FeedStatus;

// All zeros to begin with.
typedef struct {
    Text buffer;
    size_t start;     // of the bytes not yet handed out
    size_t skipped;   // bytes dropped of an overlong line whose end is still to come
    long long number; // of the line last handed out
    bool is_checked, has_ended, after_return;
} Feed;

void feed_free(Feed *feed);

// Replaces `line` with the bytes up to the next LF, CRLF or CR. UTF-16 is read to its end first,
// and comes out as UTF-8.
FeedStatus feed_line(Feed *feed, bool may_wait, Text *line, Error *error);

#endif
