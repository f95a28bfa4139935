#include "engine/base/notes.h"

#include "engine/base/text.h"

#include <stdio.h>
#include <string.h>

void notes_add(Notes *notes, const char *format, ...) {
    if (!notes)
        return;
    char whole[2 * NOTE_SIZE];
    char line[NOTE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    utf8_copy(line, sizeof line, whole);
    for (int i = 0; i < notes->count; i++)
        if (strcmp(notes->lines[i], line) == 0)
            return;
    if (notes->count < MAX_NOTES)
        utf8_copy(notes->lines[notes->count++], NOTE_SIZE, line);
    else
        utf8_copy(notes->lines[MAX_NOTES - 1], NOTE_SIZE, "there are more notes than these");
}

void notes_add_all(Notes *notes, const Notes *others) {
    for (int i = 0; i < others->count; i++)
        notes_add(notes, "%s", others->lines[i]);
}
