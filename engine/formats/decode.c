#include "engine/formats/decode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a };

typedef enum { UNITS_BYTES, UNITS_LITTLE_ENDIAN, UNITS_BIG_ENDIAN } Units;

// Without a mark, UTF-16 shows by the zero halves of its ASCII characters.
static Units guess_units(const uint8_t *bytes, size_t size) {
    if (size < 2)
        return UNITS_BYTES;
    if (bytes[0] == 0xff && bytes[1] == 0xfe)
        return UNITS_LITTLE_ENDIAN;
    if (bytes[0] == 0xfe && bytes[1] == 0xff)
        return UNITS_BIG_ENDIAN;
    if (size % 2 != 0 || (bytes[0] == 0) == (bytes[1] == 0))
        return UNITS_BYTES;
    return bytes[1] == 0 ? UNITS_LITTLE_ENDIAN : UNITS_BIG_ENDIAN;
}

static uint32_t unit_at(const uint8_t *bytes, Units units) {
    int high = units == UNITS_LITTLE_ENDIAN;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

static void add_utf16(Text *text, const uint8_t *bytes, size_t size, Units units) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = unit_at(bytes + i, units);
        uint32_t next = i + 3 < size ? unit_at(bytes + i + 2, units) : 0;
        if (unit >> 10 == 0xd800 >> 10 && next >> 10 == 0xdc00 >> 10) {
            unit = 0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff);
            i += 2;
        }
        text_add_code_point(text, unit);
    }
}

static uint32_t from_windows_1252(uint8_t byte) {
    // The code page agrees with Unicode outside 0x80 to 0x9f.
    static const uint16_t differences[32] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? differences[byte - 0x80] : byte;
}

// Goes character by character, since files joined from several sources mix their encodings.
static void add_repaired(Text *text, const char *cursor) {
    while (*cursor) {
        uint8_t first = (uint8_t)*cursor;
        uint32_t code_point = utf8_next(&cursor);
        if (code_point == UTF8_INVALID)
            text_add_code_point(text, from_windows_1252(first));
        else if (code_point != BYTE_ORDER_MARK)
            text_add_code_point(text, code_point);
    }
}

// Old programs end a file with Ctrl-Z or pad it with zeros.
static void drop_padding(Text *text) {
    while (text->length > 0 &&
           (text->data[text->length - 1] == 0 || text->data[text->length - 1] == DOS_END_OF_FILE))
        text->data[--text->length] = '\0';
}

bool decode_text(const void *bytes, size_t size, Text *text, Error *error) {
    Text raw = {0};
    Units units = guess_units(bytes, size);
    if (units == UNITS_BYTES)
        text_add_bytes(&raw, bytes, size);
    else
        add_utf16(&raw, bytes, size, units);
    drop_padding(&raw);
    bool is_binary = strlen(text_string(&raw)) < raw.length;
    text_clear(text);
    text_add(text, "");
    if (!is_binary)
        add_repaired(text, text_string(&raw));
    bool failed = raw.failed || text->failed;
    text_free(&raw);
    if (is_binary)
        return FAIL(error, "binary data where text was expected");
    return failed ? FAIL(error, "out of memory") : true;
}

bool decode_is_utf16(const void *bytes, size_t size) {
    return guess_units(bytes, size - size % 2) != UNITS_BYTES;
}

bool decode_is_legacy(const void *bytes, size_t size) {
    if (guess_units(bytes, size) != UNITS_BYTES)
        return false;
    for (const char *cursor = bytes; *cursor;)
        if (utf8_next(&cursor) == UTF8_INVALID)
            return true;
    return false;
}
