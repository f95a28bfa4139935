#include "engine/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, FIRST_CAPACITY = 256 };

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

void text_clear(Text *text) {
    text->length = 0;
    text->failed = false;
    if (text->data)
        text->data[0] = '\0';
}

const char *text_string(const Text *text) {
    return text->data ? text->data : "";
}

// Makes room for `extra` bytes and the terminator.
static bool reserve(Text *text, size_t extra) {
    if (text->failed || extra >= SIZE_MAX / 2 - text->length) {
        text->failed = true;
        return false;
    }
    if (text->data && text->length + extra < text->capacity)
        return true;
    size_t capacity = text->capacity ? text->capacity : FIRST_CAPACITY;
    while (capacity <= text->length + extra)
        capacity *= 2;
    char *data = realloc(text->data, capacity);
    if (!data) {
        text->failed = true;
        return false;
    }
    text->data = data;
    text->capacity = capacity;
    return true;
}

void text_add_bytes(Text *text, const void *bytes, size_t size) {
    if (!reserve(text, size))
        return;
    if (size > 0)
        memcpy(text->data + text->length, bytes, size);
    text->length += size;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    text_add_bytes(text, &character, 1);
}

static bool is_character(uint32_t code_point) {
    return code_point < UTF8_INVALID && (code_point < 0xd800 || code_point > 0xdfff);
}

void text_add_code_point(Text *text, uint32_t code_point) {
    static const uint8_t lead_marks[] = {0x00, 0xc0, 0xe0, 0xf0};
    if (!is_character(code_point))
        code_point = REPLACEMENT_CHARACTER;
    size_t trailing = (size_t)(code_point >= 0x80) + (code_point >= 0x800) + (code_point > 0xffff);
    uint8_t bytes[4];
    for (size_t i = trailing; i > 0; i--, code_point >>= 6)
        bytes[i] = (uint8_t)(0x80 | (code_point & 0x3f));
    bytes[0] = (uint8_t)(lead_marks[trailing] | code_point);
    text_add_bytes(text, bytes, trailing + 1);
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char small[256];
    int length = vsnprintf(small, sizeof small, format, arguments);
    if (length < 0) {
        text->failed = true;
    } else if ((size_t)length < sizeof small) {
        text_add_bytes(text, small, (size_t)length);
    } else if (reserve(text, (size_t)length)) {
        vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
        text->length += (size_t)length;
    }
    va_end(again);
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

static bool is_control(uint32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0);
}

void text_add_json(Text *text, const char *string) {
    if (!string) {
        text_add(text, "null");
        return;
    }
    text_add_char(text, '"');
    while (*string) {
        uint32_t c = utf8_next(&string);
        if (c == '"' || c == '\\')
            text_printf(text, "\\%c", (char)c);
        else if (c == '\n')
            text_add(text, "\\n");
        // '<' could end a script element, and some readers split lines at U+2028 and U+2029.
        else if (is_control(c) || c == '<' || c == 0x2028 || c == 0x2029)
            text_printf(text, "\\u%04x", (unsigned)c);
        else
            text_add_code_point(text, c);
    }
    text_add_char(text, '"');
}

void text_add_printable(Text *text, const char *string) {
    while (*string) {
        uint32_t c = utf8_next(&string);
        text_add_code_point(text, is_control(c) ? ' ' : c);
    }
}

uint32_t utf8_next(const char **cursor) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*cursor;
    ++*cursor;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return UTF8_INVALID;
    int trailing = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code_point = bytes[0] & (0x3fU >> trailing);
    for (int i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return UTF8_INVALID;
        code_point = code_point << 6 | (bytes[i] & 0x3fU);
    }
    if (code_point < smallest[trailing] || !is_character(code_point))
        return UTF8_INVALID;
    *cursor += trailing;
    return code_point;
}

void utf8_copy(char *target, size_t size, const char *source) {
    size_t length = 0;
    for (const char *next = source; *next;) {
        utf8_next(&next);
        if ((size_t)(next - source) >= size)
            break;
        length = (size_t)(next - source);
    }
    memmove(target, source, length);
    target[length] = '\0';
}

void text_add_escaped(Text *text, const char *string, const char *special) {
    Text plain = {0};
    text_add_printable(&plain, string);
    for (const char *c = text_string(&plain); *c; c++) {
        if (strchr(special, *c))
            text_add_char(text, '\\');
        text_add_char(text, *c);
    }
    text->failed |= plain.failed;
    text_free(&plain);
}
