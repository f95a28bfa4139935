#include "engine/cli/feed.h"

#include "engine/formats/archive.h"
#include "engine/formats/decode.h"
#include "engine/os/console.h"

#include <stdlib.h>
#include <string.h>

enum { READ_BYTES = 1 << 14 };

void feed_free(Feed *feed) {
    text_free(&feed->piece);
    free(feed->lines.text);
}

void feed_read_raw(Feed *feed, Text *bytes) {
    char part[READ_BYTES];
    size_t count = feed->has_ended ? 0 : os_input_read(part, sizeof part);
    text_add_bytes(bytes, part, count);
    feed->has_ended = count == 0;
}

static bool wants_more(const Feed *feed) {
    const Text *piece = &feed->piece;
    if (feed->has_ended || piece->failed || piece->length > ARCHIVE_MAX_BYTES)
        return false;
    return piece->length == 0 || (!feed->is_checked && decode_is_utf16(piece->data, piece->length));
}

static bool check_encoding(Feed *feed, Error *error) {
    Text raw = feed->piece;
    if (!decode_is_utf16(raw.data, raw.length))
        return true;
    feed->piece = (Text){0};
    bool is_read = feed->has_ended
                       ? decode_text(raw.data, raw.length, &feed->piece, error)
                       : FAIL(error, "larger than the limit of %d bytes", ARCHIVE_MAX_BYTES);
    text_free(&raw);
    return is_read;
}

static FeedStatus read_piece(Feed *feed, bool may_wait, Error *error) {
    LineSplitter *lines = &feed->lines;
    if (feed->is_checked)
        text_clear(&feed->piece);
    while (wants_more(feed)) {
        if (!may_wait && !os_input_ready())
            return FEED_WAIT;
        feed_read_raw(feed, &feed->piece);
    }
    if (!lines->text)
        *lines = (LineSplitter){.text = malloc(FEED_MAX_LINE + 1), .limit = FEED_MAX_LINE};
    bool is_read = lines->text && !feed->piece.failed
                       ? feed->is_checked || check_encoding(feed, error)
                       : FAIL(error, "out of memory");
    feed->is_checked = true;
    feed->has_ended |= !is_read;
    if (!is_read)
        lines->length = 0; // the rest of that line is lost
    lines_feed(lines, feed->piece.data, is_read ? feed->piece.length : 0);
    return is_read ? FEED_OK : FEED_BAD;
}

static const char *find_first_line(const Text *piece) {
    const char *text = text_string(piece);
    const char *after_mark = scan_prefix(text, UTF8_MARK);
    return list_find_line(after_mark ? after_mark : text);
}

FeedStatus feed_begin(Feed *feed, bool may_wait, const char **start, Error *error) {
    const Text *piece = &feed->piece;
    while (!feed->is_checked && !feed->has_ended && !piece->failed &&
           piece->length < FEED_MAX_LINE && !strpbrk(find_first_line(piece), "\r\n") &&
           strlen(text_string(piece)) == piece->length) {
        if (!may_wait && !os_input_ready())
            return FEED_WAIT;
        feed_read_raw(feed, &feed->piece);
    }
    FeedStatus status = feed->is_checked ? FEED_OK : read_piece(feed, may_wait, error);
    *start = find_first_line(piece);
    return status == FEED_OK && !piece->data ? FEED_END : status;
}

FeedStatus feed_line(Feed *feed, bool may_wait, Text *line, Error *error) {
    LineSplitter *lines = &feed->lines;
    text_clear(line);
    for (FeedStatus status = FEED_OK;; status = read_piece(feed, may_wait, error)) {
        if (status != FEED_OK)
            return status;
        bool is_whole = lines_next(lines) || (feed->has_ended && lines_finish(lines));
        if (is_whole && feed->number == lines->number) // the end of one that was refused
            is_whole = lines_next(lines) || (feed->has_ended && lines_finish(lines));
        if (lines->dropped > 0 && feed->number < lines->number + !is_whole) {
            error_set(error, "line %lld: longer than the limit of %d bytes", ++feed->number,
                      FEED_MAX_LINE);
            return FEED_BAD;
        }
        if (is_whole) {
            feed->number++;
            text_add_bytes(line, lines->text, lines->length);
            return !line->failed || FAIL(error, "out of memory") ? FEED_OK : FEED_BAD;
        }
        if (feed->has_ended || lines->dropped > ARCHIVE_MAX_BYTES) // that line may never end
            return FEED_END;
    }
}
