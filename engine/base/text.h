// A growable UTF-8 string, and the escapes that keep users' text from becoming markup.
#ifndef ENGINE_BASE_TEXT_H
#define ENGINE_BASE_TEXT_H

#include "engine/error.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

// `Text text = {0}` is empty. When memory runs out, `failed` is set and later additions are
// dropped, so that a writer checks once, at the end.
typedef struct {
    char *data; // terminated; NULL until something is added
    size_t length, capacity;
    bool failed;
} Text;

void text_free(Text *text);

// Empties the text and forgets a failure, but keeps the memory.
void text_clear(Text *text);

// Never NULL.
const char *text_string(const Text *text);

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t size);
void text_add_char(Text *text, char character);
void text_add_code_point(Text *text, uint32_t code_point);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// The three below turn invalid UTF-8 into U+FFFD.

// Adds a quoted JSON string, or null for NULL. It is safe inside an HTML script element too.
void text_add_json(Text *text, const char *string);

// Adds text for one line of a terminal: control characters become spaces.
void text_add_printable(Text *text, const char *string);

// As text_add_printable, with a backslash before each character that is in `special`.
void text_add_escaped(Text *text, const char *string, const char *special);

enum { UTF8_INVALID = 0x110000 };

// Reads one character of a terminated string and steps over it. A byte that begins no valid
// sequence is stepped over alone, and gives UTF8_INVALID.
uint32_t utf8_next(const char **cursor);

// Copies as many whole characters as fit in `size` bytes, the terminator included.
void utf8_copy(char *target, size_t size, const char *source);

#endif
