// Cuts a manager's bytes into lines, in constant memory.
#ifndef ENGINE_PROTOCOL_LINE_H
#define ENGINE_PROTOCOL_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LINE_LIMIT = 8192 };

typedef struct {
    char text[LINE_LIMIT + 1]; // trimmed and never empty; control characters have become '?'
    bool too_long;             // text is only its beginning
    int64_t arrival_us;        // left to whoever reads the input
} Line;

// All zeros is a fresh one.
typedef struct {
    Line line;
    size_t length;
    bool overflowed;
} LineCutter;

// Takes one byte. True when it ends a line that is not blank, which is then in `cutter->line` until
// the next call. At the end of input, add a last '\n'.
bool line_cutter_add(LineCutter *cutter, char byte);

#endif
