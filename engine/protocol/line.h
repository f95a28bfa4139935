// Cuts a manager's bytes into lines, in constant memory. What Yixin-Board spreads over several
// lines is joined here, so that no later step can take a comment or a file's name for a command.
#ifndef ENGINE_PROTOCOL_LINE_H
#define ENGINE_PROTOCOL_LINE_H

#include "engine/base/lines.h"

// The board's comments have up to 64 KB.
enum { LINE_LIMIT = 8192, QUOTING_LINE_LIMIT = LINE_LIMIT + (1 << 16) };

typedef struct {
    // Trimmed and never empty. Control characters have become '?' or spaces, but for the line ends
    // and tabs of quoted text.
    char text[QUOTING_LINE_LIMIT + 1];
    int passed_limit;   // 0, or the limit that the line is longer than; text is only its beginning
    int64_t arrival_us; // left to whoever reads the input
} InputLine;

typedef struct {
    LineSplitter splitter; // feed it the bytes, and a last '\n' at the end of input
    char bytes[QUOTING_LINE_LIMIT + 1];
    InputLine line;
    size_t length; // of the line, while more is to be joined to it
    bool has_quote, is_in_quote, is_escaped;
} LineCutter;

void line_cutter_init(LineCutter *cutter);

// Puts the next line that is not blank into `cutter->line`. False when the bytes fed are used up.
bool line_cutter_next(LineCutter *cutter);

#endif
