// Standard input, line by line, in bounded memory and without waiting for more than one line.
#ifndef ENGINE_CLI_FEED_H
#define ENGINE_CLI_FEED_H

#include "engine/base/lines.h"
#include "engine/base/text.h"

enum { FEED_MAX_LINE = 1 << 20 };

// WAIT comes only when waiting is not allowed. After BAD, reading can go on.
typedef enum { FEED_OK, FEED_BAD, FEED_WAIT, FEED_END } FeedStatus;

// All zeros to begin with.
typedef struct {
    Text piece; // the input that is being split
    LineSplitter lines;
    long long number; // of the line last handed out or refused
    bool is_checked, has_ended;
} Feed;

void feed_free(Feed *feed);

// Before the first feed_line: reads into `piece` until that holds the first line that is no
// comment, or much of it, and sets `*start` to that line. It may be called again.
FeedStatus feed_begin(Feed *feed, bool may_wait, const char **start, Error *error);

// In place of feed_line: adds the next bytes after `piece`, or none at the end.
void feed_read_raw(Feed *feed, Text *bytes);

// Replaces `line` with the bytes up to the next LF, CRLF or CR. UTF-16 is read to its end first,
// and comes out as UTF-8.
FeedStatus feed_line(Feed *feed, bool may_wait, Text *line, Error *error);

#endif
