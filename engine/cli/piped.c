#include "engine/cli/piped.h"

#include "engine/os/clock.h"

#include <string.h>

// How long a numbered line waits for the next. A script that sends one and awaits the answer must
// get it; a line that comes later still goes on with the game, in an answer of its own.
enum { PATIENCE_MS = 50 };

void piped_free(PipedInput *input) {
    feed_free(&input->feed);
    text_free(&input->raw);
    text_free(&input->decoded);
    text_free(&input->numbered.text);
}

static bool read_rest(void *feed, Text *bytes, Error *error) {
    (void)error;
    feed_read_raw(feed, bytes);
    return true;
}

static void leave_open(void *feed) {
    (void)feed;
}

// FEED_END when the input is lines, and no file.
static FeedStatus open_file(PipedInput *input, const Request *request, bool may_wait,
                            ItemReader *items, Item *item, Error *error) {
    const char *start = NULL;
    FeedStatus status = feed_begin(&input->feed, may_wait, &start, error);
    const Text *piece = &input->feed.piece;
    size_t size = status == FEED_OK ? piece->length - (size_t)(start - piece->data) : 0;
    bool is_file = size > 0 && archive_begins(start, size);
    if (status == FEED_WAIT || (is_file && !may_wait && !input->feed.has_ended))
        return FEED_WAIT;
    input->has_begun = true;
    if (!is_file)
        return status == FEED_BAD ? FEED_BAD : FEED_END;
    input->has_ended = true;
    ArchiveStream stream = {&input->feed, read_rest, leave_open};
    return items_open_stream(items, "-", start, size, stream, request, item, error) ? FEED_OK
                                                                                    : FEED_BAD;
}

static FeedStatus fail_at(long long number, const char *cause, Error *error) {
    error_set(error, "line %lld: %s", number, cause);
    return FEED_BAD;
}

// Sets `input->line` to the next one that is no comment.
static FeedStatus read_line(PipedInput *input, const Request *request, bool may_wait,
                            Error *error) {
    for (int waited_ms = 0; !input->line;) {
        FeedStatus status =
            feed_line(&input->feed, may_wait && !input->is_holding, &input->raw, error);
        if (status == FEED_WAIT && input->is_holding && waited_ms++ < PATIENCE_MS) {
            os_sleep_ms(1);
            continue;
        }
        if (status != FEED_OK)
            return status;
        Decoder decoder = {.given = request->encoding};
        Error cause;
        if (!decode_file(&decoder, input->raw.data, input->raw.length, &input->decoded, &cause))
            return fail_at(input->feed.number, cause.text, error);
        if (!list_skips_line(input->decoded.data))
            input->line = scan_trim(input->decoded.data);
    }
    return FEED_OK;
}

static bool open_offsets(const char *line, const Request *request, ItemReader *items, Item *item,
                         Error *error) {
    RecordOptions options = request_record_options(request);
    if (!record_read_offsets(line, &options, &item->record, error))
        return false;
    items_open_record(items, line, &item->record, request);
    return true;
}

static FeedStatus open_line(PipedInput *input, const Invocation *call, ItemReader *items,
                            Item *item, Error *error) {
    const char *line = text_string(&input->numbered.text);
    const Request *request = &call->request;
    input->is_holding = false;
    // One pair alone is more likely a point in the protocol's own coordinates.
    if (!input->has_seen_line)
        input->holds_offsets = list_holds_offsets(line) && strchr(line, ',') != strrchr(line, ',');
    input->has_seen_line = true;
    items_name(item, line, false);
    Error cause;
    if (!numbered_check(&input->numbered, &cause))
        return fail_at(input->first_line, cause.text, error);
    if (archive_knows_name(line) || scan_has_suffix(line, ".jsonl")) {
        if (call->output) // it might be that very file
            return fail_at(input->first_line,
                           "with --html, --sgf or --out, name files on the command line", error);
        return items_open_file(items, line, request, item, error) ? FEED_OK : FEED_BAD;
    }
    bool is_open = input->holds_offsets ? open_offsets(line, request, items, item, &cause)
                                        : items_open_position(items, line, request, item, &cause);
    return is_open ? FEED_OK : fail_at(input->first_line, cause.text, error);
}

FeedStatus piped_next(PipedInput *input, const Invocation *call, bool may_wait, ItemReader *items,
                      Item *item, Error *error) {
    items_name(item, "-", false);
    FeedStatus status = FEED_END;
    if (!input->has_begun)
        status = open_file(input, &call->request, may_wait, items, item, error);
    if (status != FEED_END || input->has_ended)
        return status;
    RecordOptions options = request_record_options(&call->request);
    do {
        status = read_line(input, &call->request, may_wait, error);
        if (status == FEED_BAD || (status != FEED_OK && !input->is_holding))
            return status;
        if (status != FEED_OK)
            break;
        if (!numbered_continue(&input->numbered, input->line, &options)) {
            if (input->is_holding)
                break;
            numbered_begin(&input->numbered, input->line);
            input->first_line = input->feed.number;
        }
        input->line = NULL;
        input->is_holding = input->numbered.number > 0;
    } while (input->is_holding);
    return open_line(input, call, items, item, error);
}
