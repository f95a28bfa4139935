// What the user should hear of a job that did succeed: something assumed, or something left out.
#ifndef ENGINE_BASE_NOTES_H
#define ENGINE_BASE_NOTES_H

#include "engine/error.h"

enum { MAX_NOTES = 8, NOTE_SIZE = 256 };

// A plain value; all zeros is none. Each is worded as an Error is.
typedef struct {
    int count;
    char lines[MAX_NOTES][NOTE_SIZE];
} Notes;

// Adds a note unless it is there already. When there is no more room, the last one says so.
// `notes` may be NULL.
void notes_add(Notes *notes, const char *format, ...) PRINTF_LIKE(2, 3);

void notes_add_all(Notes *notes, const Notes *others);

#endif
