#include "engine/base/json_read.h"

#include "engine/base/scan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATES = 0x400, REPLACEMENT = 0xfffd };

static const char ESCAPES[] = "\"\\/bfnrt";
static const char ESCAPED[] = "\"\\/\b\f\n\r\t";

// Reads \uXXXX; -1 for anything else.
static long read_unit(const char *text) {
    if (text[0] != '\\' || text[1] != 'u')
        return -1;
    char digits[5] = {0};
    for (int i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)text[2 + i]))
            return -1;
        digits[i] = text[2 + i];
    }
    return strtol(digits, NULL, 16);
}

// The skip functions return what follows, or NULL when the text is not JSON.
static const char *skip_string(const char *text) {
    if (*text++ != '"')
        return NULL;
    for (;; text += 2) {
        text += strcspn(text, "\"\\");
        if (*text != '\\')
            return *text ? text + 1 : NULL;
        if (!text[1] || (!strchr(ESCAPES, text[1]) && read_unit(text) < 0))
            return NULL;
    }
}

static const char *skip_digits(const char *text) {
    size_t count = strspn(text, "0123456789");
    return count > 0 ? text + count : NULL;
}

static const char *skip_number(const char *text) {
    text = *text == '0' ? text + 1 : skip_digits(text);
    if (text && *text == '.')
        text = skip_digits(text + 1);
    if (text && scan_lower(*text) == 'e')
        text = skip_digits(text + 1 + (text[1] == '+' || text[1] == '-'));
    return text;
}

static const char *skip_scalar(const char *text) {
    static const char *const WORDS[] = {"true", "false", "null"};
    if (scan_is_digit(text[*text == '-']))
        return skip_number(text + (*text == '-'));
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (strncmp(text, WORDS[i], strlen(WORDS[i])) == 0)
            return text + strlen(WORDS[i]);
    return skip_string(text);
}

static const char *skip_key(const char *text) {
    text = skip_string(text);
    text = text ? scan_skip_space(text) : "";
    return *text == ':' ? scan_skip_space(text + 1) : NULL;
}

// Notes the members of an object if `object` is not NULL.
static const char *skip_value(const char *text, int depth, JsonObject *object) {
    if (*text != '{' && *text != '[')
        return skip_scalar(text);
    char closer = *text == '{' ? '}' : ']';
    text = scan_skip_space(text + 1);
    if (*text == closer)
        return text + 1;
    while (depth < JSON_MAX_DEPTH) {
        const char *value = closer == '}' ? skip_key(text) : text;
        const char *end = value ? skip_value(value, depth + 1, NULL) : NULL;
        if (!end || (object && object->count == JSON_MAX_MEMBERS))
            return NULL;
        if (object) {
            object->keys[object->count] = text;
            object->values[object->count++] = value;
        }
        end = scan_skip_space(end);
        if (*end != ',')
            return *end == closer ? end + 1 : NULL;
        text = scan_skip_space(end + 1);
    }
    return NULL;
}

const char *json_parse(const char *text, JsonObject *object) {
    object->count = 0;
    text = text ? scan_skip_space(text) : "";
    return *text == '{' ? skip_value(text, 0, object) : NULL;
}

const char *json_member(const JsonObject *object, const char *key) {
    size_t length = strlen(key);
    for (int i = 0; i < object->count; i++)
        if (strncmp(object->keys[i] + 1, key, length) == 0 && object->keys[i][length + 1] == '"')
            return object->values[i];
    return NULL;
}

const char *json_first(const char *array) {
    if (!array || *array != '[')
        return NULL;
    const char *element = scan_skip_space(array + 1);
    return *element == ']' ? NULL : element;
}

const char *json_next(const char *element) {
    const char *end = element ? skip_value(element, 0, NULL) : NULL;
    end = end ? scan_skip_space(end) : "";
    return *end == ',' ? scan_skip_space(end + 1) : NULL;
}

static uint32_t read_escape(const char **cursor) {
    long unit = read_unit(*cursor);
    if (unit < 0) {
        const char *escape = strchr(ESCAPES, (*cursor)[1]);
        *cursor += 2;
        return escape ? (uint32_t)ESCAPED[escape - ESCAPES] : REPLACEMENT;
    }
    *cursor += 6;
    if (unit < HIGH_SURROGATE || unit >= LOW_SURROGATE + SURROGATES)
        return unit ? (uint32_t)unit : REPLACEMENT;
    long low = read_unit(*cursor) - LOW_SURROGATE;
    if (unit >= LOW_SURROGATE || low < 0 || low >= SURROGATES)
        return REPLACEMENT;
    *cursor += 6;
    return (uint32_t)(0x10000 + (unit - HIGH_SURROGATE) * SURROGATES + low);
}

bool json_text(const char *value, Text *text) {
    if (value && scan_is_digit(value[*value == '-'])) {
        text_add_bytes(text, value, (size_t)(skip_scalar(value) - value));
        return true;
    }
    if (!value || *value++ != '"')
        return false;
    // Invalid UTF-8 grows into U+FFFD here, so that whatever fits can be written and read again.
    while (*value != '"')
        text_add_code_point(text, *value == '\\' ? read_escape(&value) : utf8_next(&value));
    return true;
}

bool json_string(const char *value, char *target, size_t size) {
    Text text = {0};
    if (!value || *value != '"' || !json_text(value, &text))
        return false;
    bool fits = !text.failed && text.length < size;
    if (fits)
        memcpy(target, text_string(&text), text.length + 1);
    text_free(&text);
    return fits;
}

bool json_integer(const char *value, int64_t min, int64_t max, int64_t *target) {
    int64_t number;
    const char *end = value;
    if (!value || !scan_next_integer(&end, &number) || end != skip_scalar(value) || number < min ||
        number > max)
        return false;
    *target = number;
    return true;
}

bool json_number(const char *value, double *target) {
    if (!value || !scan_is_digit(value[*value == '-']))
        return false;
    *target = strtod(value, NULL);
    return true;
}

bool json_same(const char *first, const char *second) {
    const char *end = first && second ? skip_value(first, 0, NULL) : NULL;
    if (!end)
        return false;
    while (first < end) {
        bool is_mark = strchr("{}[]:,", *first) != NULL;
        size_t length = is_mark ? 1 : (size_t)(skip_scalar(first) - first);
        if (strncmp(first, second, length) != 0 ||
            (!is_mark && skip_scalar(second) != second + length))
            return false;
        first = scan_skip_space(first + length);
        second = scan_skip_space(second + length);
    }
    return true;
}
