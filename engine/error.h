// How a function says why it failed: it returns false and leaves the cause in an Error.
#ifndef ENGINE_ERROR_H
#define ENGINE_ERROR_H

#include <stdbool.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

typedef struct {
    char text[512]; // one line, lower case, no full stop
} Error;

// Formats the cause into `error`, which may be NULL. The arguments may include `error->text`.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// For `return FAIL(error, "...")`.
#define FAIL(...) (error_set(__VA_ARGS__), false)

#endif
