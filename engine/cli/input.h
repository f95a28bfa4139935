// Standard input, line by line, in bounded memory and without waiting for more than one line.
#ifndef ENGINE_CLI_INPUT_H
#define ENGINE_CLI_INPUT_H

#include "engine/formats/text.h"

enum { INPUT_MAX_LINE = 1 << 20 };

// WAIT comes only when waiting is not allowed. After BAD, reading can go on.
typedef enum { INPUT_OK, INPUT_BAD, INPUT_WAIT, INPUT_END } InputStatus;

// All zeros to begin with.
typedef struct {
    Text buffer;
    size_t start;     // of the bytes not yet handed out
    size_t skipped;   // bytes dropped of an overlong line whose end is still to come
    long long number; // of the line last handed out
    bool is_checked, has_ended, after_return;
} Input;

void input_free(Input *input);

// Replaces `line` with the bytes up to the next LF, CRLF or CR. UTF-16 is read to its end first,
// and comes out as UTF-8.
InputStatus input_line(Input *input, bool may_wait, Text *line, Error *error);

#endif
