#include "engine/base/scan.h"

#include <stdlib.h>
#include <string.h>

const char *scan_skip_space(const char *text) {
    while (scan_is_space(*text))
        text++;
    return text;
}

char *scan_trim(char *text) {
    text += scan_skip_space(text) - text;
    size_t length = strlen(text);
    while (length > 0 && scan_is_space(text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

char *scan_line(char **cursor) {
    char *line = *cursor;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *cursor = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return scan_trim(line);
}

char *scan_filled_line(ScanLines *lines) {
    for (char *line; (line = scan_line(&lines->rest)) != NULL;) {
        lines->number++;
        if (*line)
            return line;
    }
    return NULL;
}

char *scan_word(char **cursor) {
    char *word = *cursor + (scan_skip_space(*cursor) - *cursor);
    char *end = word;
    while (*end && !scan_is_space(*end))
        end++;
    *cursor = end + (*end != '\0');
    *end = '\0';
    return *word ? word : NULL;
}

const char *scan_prefix(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (scan_lower(*text) != scan_lower(*prefix))
            return NULL;
    return text;
}

bool scan_equal(const char *a, const char *b) {
    const char *rest = scan_prefix(a, b);
    return rest && !*rest;
}

bool scan_has_suffix(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && scan_equal(text + length - suffix_length, suffix);
}

bool scan_char(const char **cursor, char wanted) {
    const char *text = scan_skip_space(*cursor);
    if (scan_lower(*text) != wanted)
        return false;
    *cursor = text + 1;
    return true;
}

static bool next_integer(const char **cursor, int64_t *value, bool *overflowed) {
    const char *text = scan_skip_space(*cursor);
    bool negative = *text == '-';
    text += negative || *text == '+';
    if (!scan_is_digit(*text))
        return false;
    int64_t size = 0;
    for (; scan_is_digit(*text); text++) {
        int digit = *text - '0';
        *overflowed = size > (INT64_MAX - digit) / 10;
        size = *overflowed ? INT64_MAX : size * 10 + digit;
    }
    *value = negative ? -size : size;
    *cursor = text;
    return true;
}

bool scan_next_integer(const char **cursor, int64_t *value) {
    bool overflowed = false;
    return next_integer(cursor, value, &overflowed);
}

bool scan_int64(const char *text, int64_t min, int64_t max, int64_t *value) {
    int64_t number = 0;
    bool overflowed = false;
    if (!next_integer(&text, &number, &overflowed) || overflowed || *scan_skip_space(text) ||
        number < min || number > max)
        return false;
    *value = number;
    return true;
}

bool scan_int(const char *text, int min, int max, int *value) {
    int64_t number = 0;
    if (!scan_int64(text, min, max, &number))
        return false;
    *value = (int)number;
    return true;
}

bool scan_double(const char *text, double min, double max, double *value) {
    char *end = NULL;
    double number = strtod(text, &end);
    bool in_range = number >= min && number <= max; // false for a NaN
    if (end == text || *scan_skip_space(end) || !in_range)
        return false;
    *value = number;
    return true;
}
