// Cuts a manager's bytes into lines, in constant memory.
#ifndef ENGINE_PROTOCOL_LINE_H
#define ENGINE_PROTOCOL_LINE_H

#include "engine/base/lines.h"

enum { LINE_LIMIT = 8192 };

typedef struct {
    char text[LINE_LIMIT + 1]; // trimmed and never empty; control characters have become '?'
    bool too_long;             // text is only its beginning
    int64_t arrival_us;        // left to whoever reads the input
} InputLine;

typedef struct {
    LineSplitter splitter; // feed it the bytes, and a last '\n' at the end of input
    char bytes[LINE_LIMIT + 1];
    InputLine line;
} LineCutter;

void line_cutter_init(LineCutter *cutter);

// Puts the next line that is not blank into `cutter->line`. False when the bytes fed are used up.
bool line_cutter_next(LineCutter *cutter);

#endif
