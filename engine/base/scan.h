// Taking strings apart: lines, words and numbers. Letter case means ASCII's, in any locale.
#ifndef ENGINE_BASE_SCAN_H
#define ENGINE_BASE_SCAN_H

#include <stdbool.h>
#include <stdint.h>

static inline bool scan_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool scan_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char scan_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool scan_is_letter(char c) {
    return scan_lower(c) >= 'a' && scan_lower(c) <= 'z';
}

const char *scan_skip_space(const char *text);

// Cuts the white space off both ends, in place.
char *scan_trim(char *text);

// Cuts the next line out of the string at `*cursor`, in place, and returns it trimmed; NULL at the
// end. Lines end with LF, CRLF or CR. Blank lines are returned too, so that they can be counted.
char *scan_line(char **cursor);

// A text that is being cut into lines.
typedef struct {
    char *rest;
    int number; // of the line last cut, from 1
} ScanLines;

// As scan_line, but passes over blank lines, and counts.
char *scan_filled_line(ScanLines *lines);

// Cuts the next word out in the same way; NULL when only white space is left.
char *scan_word(char **cursor);

// These three ignore letter case. scan_prefix returns what follows the prefix, or NULL.
bool scan_equal(const char *a, const char *b);
const char *scan_prefix(const char *text, const char *prefix);
bool scan_has_suffix(const char *text, const char *suffix);

// Steps over white space and the lower-case `wanted`, in either case, if that comes next.
bool scan_char(const char **cursor, char wanted);

// Reads an optional sign and digits at `*cursor`, after any white space, and steps over them.
// A number too large for the type reads as INT64_MAX or -INT64_MAX. False when there is none.
bool scan_next_integer(const char **cursor, int64_t *value);

// These read a whole string, white space around it allowed. They leave `*value` alone and return
// false when it is not one number from `min` to `max`.
bool scan_int64(const char *text, int64_t min, int64_t max, int64_t *value);
bool scan_int(const char *text, int min, int max, int *value);
bool scan_double(const char *text, double min, double max, double *value);

#endif
