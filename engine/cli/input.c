#include "engine/cli/input.h"

#include "engine/formats/archive.h"
#include "engine/formats/decode.h"
#include "engine/os/console.h"

#include <string.h>

enum { READ_BYTES = 1 << 14 };

void input_free(Input *input) {
    text_free(&input->buffer);
}

// False when that would mean waiting, and it may not.
static bool read_more(Input *input, bool may_wait) {
    if (!may_wait && !os_input_ready())
        return false;
    Text *buffer = &input->buffer;
    if (input->start > 0) {
        buffer->length -= input->start;
        memmove(buffer->data, buffer->data + input->start, buffer->length);
        input->start = 0;
    }
    char bytes[READ_BYTES];
    size_t count = os_input_read(bytes, sizeof bytes);
    text_add_bytes(buffer, bytes, count);
    input->has_ended = count == 0;
    return true;
}

static InputStatus give_up(Input *input) {
    input->has_ended = input->is_checked = true;
    input->start = 0;
    text_clear(&input->buffer);
    return INPUT_BAD;
}

static InputStatus check_encoding(Input *input, bool may_wait, Error *error) {
    Text *buffer = &input->buffer;
    while (!input->has_ended && buffer->length == 0)
        if (!read_more(input, may_wait))
            return INPUT_WAIT;
    if (decode_is_utf16(buffer->data, buffer->length)) {
        while (!input->has_ended && !buffer->failed && buffer->length <= ARCHIVE_MAX_BYTES)
            if (!read_more(input, may_wait))
                return INPUT_WAIT;
        Text raw = *buffer;
        *buffer = (Text){0};
        bool is_read = input->has_ended && !raw.failed
                           ? decode_text(raw.data, raw.length, buffer, error)
                           : FAIL(error, "larger than the limit of %d bytes", ARCHIVE_MAX_BYTES);
        text_free(&raw);
        if (!is_read)
            return give_up(input);
    }
    input->is_checked = true;
    return INPUT_OK;
}

// Where the first line in the buffer ends, or the buffer's length.
static size_t find_line_end(Input *input) {
    const Text *buffer = &input->buffer;
    if (input->after_return && input->start < buffer->length) {
        input->start += buffer->data[input->start] == '\n';
        input->after_return = false;
    }
    size_t end = input->start;
    while (end < buffer->length && buffer->data[end] != '\n' && buffer->data[end] != '\r')
        end++;
    return end;
}

static void drop_up_to(Input *input, size_t end) {
    bool has_line_end = end < input->buffer.length;
    input->after_return = has_line_end && input->buffer.data[end] == '\r';
    input->start = end + has_line_end;
}

InputStatus input_line(Input *input, bool may_wait, Text *line, Error *error) {
    text_clear(line);
    InputStatus status = input->is_checked ? INPUT_OK : check_encoding(input, may_wait, error);
    while (status == INPUT_OK) {
        if (input->buffer.failed) {
            error_set(error, "out of memory");
            return give_up(input);
        }
        size_t end = find_line_end(input);
        size_t length = end - input->start;
        bool is_whole = end < input->buffer.length || (input->has_ended && length > 0);
        if (input->skipped > 0 || length > INPUT_MAX_LINE) {
            bool is_new = input->skipped == 0;
            input->skipped = is_whole ? 0 : input->skipped + length;
            input->has_ended |= input->skipped > ARCHIVE_MAX_BYTES; // it may never end
            drop_up_to(input, end);
            if (is_new) {
                error_set(error, "line %lld: longer than the limit of %d bytes", ++input->number,
                          INPUT_MAX_LINE);
                return INPUT_BAD;
            }
        } else if (is_whole) {
            text_add_bytes(line, input->buffer.data + input->start, length);
            drop_up_to(input, end);
            input->number++;
            return INPUT_OK;
        }
        if (!is_whole && input->has_ended)
            status = INPUT_END;
        else if (!is_whole && !read_more(input, may_wait))
            status = INPUT_WAIT;
    }
    return status;
}
