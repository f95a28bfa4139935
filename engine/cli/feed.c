#include "engine/cli/feed.h"

#include "engine/formats/archive.h"
#include "engine/formats/decode.h"
#include "engine/os/console.h"

#include <string.h>

enum { READ_BYTES = 1 << 14 };

void feed_free(Feed *feed) {
    text_free(&feed->buffer);
}

// False when that would mean waiting, and it may not.
static bool read_more(Feed *feed, bool may_wait) {
    if (!may_wait && !os_input_ready())
        return false;
    Text *buffer = &feed->buffer;
    if (feed->start > 0) {
        buffer->length -= feed->start;
        memmove(buffer->data, buffer->data + feed->start, buffer->length);
        feed->start = 0;
    }
    char bytes[READ_BYTES];
    size_t count = os_input_read(bytes, sizeof bytes);
    text_add_bytes(buffer, bytes, count);
    feed->has_ended = count == 0;
    return true;
}

static FeedStatus give_up(Feed *feed) {
    feed->has_ended = feed->is_checked = true;
    feed->start = 0;
    text_clear(&feed->buffer);
    return FEED_BAD;
}

static FeedStatus check_encoding(Feed *feed, bool may_wait, Error *error) {
    Text *buffer = &feed->buffer;
    while (!feed->has_ended && buffer->length == 0)
        if (!read_more(feed, may_wait))
            return FEED_WAIT;
    if (decode_is_utf16(buffer->data, buffer->length)) {
        while (!feed->has_ended && !buffer->failed && buffer->length <= ARCHIVE_MAX_BYTES)
            if (!read_more(feed, may_wait))
                return FEED_WAIT;
        Text raw = *buffer;
        *buffer = (Text){0};
        bool is_read = feed->has_ended && !raw.failed
                           ? decode_text(raw.data, raw.length, buffer, error)
                           : FAIL(error, "larger than the limit of %d bytes", ARCHIVE_MAX_BYTES);
        text_free(&raw);
        if (!is_read)
            return give_up(feed);
    }
    feed->is_checked = true;
    return FEED_OK;
}

// Where the first line in the buffer ends, or the buffer's length.
static size_t find_line_end(Feed *feed) {
    const Text *buffer = &feed->buffer;
    if (feed->after_return && feed->start < buffer->length) {
        feed->start += buffer->data[feed->start] == '\n';
        feed->after_return = false;
    }
    size_t end = feed->start;
    while (end < buffer->length && buffer->data[end] != '\n' && buffer->data[end] != '\r')
        end++;
    return end;
}

static void drop_up_to(Feed *feed, size_t end) {
    bool has_line_end = end < feed->buffer.length;
    feed->after_return = has_line_end && feed->buffer.data[end] == '\r';
    feed->start = end + has_line_end;
}

FeedStatus feed_line(Feed *feed, bool may_wait, Text *line, Error *error) {
    text_clear(line);
    FeedStatus status = feed->is_checked ? FEED_OK : check_encoding(feed, may_wait, error);
    while (status == FEED_OK) {
        if (feed->buffer.failed) {
            error_set(error, "out of memory");
            return give_up(feed);
        }
        size_t end = find_line_end(feed);
        size_t length = end - feed->start;
        bool is_whole = end < feed->buffer.length || (feed->has_ended && length > 0);
        if (feed->skipped > 0 || length > FEED_MAX_LINE) {
            bool is_new = feed->skipped == 0;
            feed->skipped = is_whole ? 0 : feed->skipped + length;
            feed->has_ended |= feed->skipped > ARCHIVE_MAX_BYTES; // it may never end
            drop_up_to(feed, end);
            if (is_new) {
                error_set(error, "line %lld: longer than the limit of %d bytes", ++feed->number,
                          FEED_MAX_LINE);
                return FEED_BAD;
            }
        } else if (is_whole) {
            text_add_bytes(line, feed->buffer.data + feed->start, length);
            drop_up_to(feed, end);
            feed->number++;
            return FEED_OK;
        }
        if (!is_whole && feed->has_ended)
            status = FEED_END;
        else if (!is_whole && !read_more(feed, may_wait))
            status = FEED_WAIT;
    }
    return status;
}
