// A progress line: redrawn in place on a terminal, and printed seldom elsewhere.
#ifndef ENGINE_BASE_PROGRESS_H
#define ENGINE_BASE_PROGRESS_H

#include "engine/error.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    int64_t start_us, shown_us;
    bool on_terminal, is_shown;
} Progress;

Progress progress_start(FILE *stream);
double progress_seconds(const Progress *progress);

// Draws the line now on a terminal, and does nothing elsewhere.
void progress_draw(Progress *progress, const char *line);

// Shows the line if the last one is old enough: a moment on a terminal, half a minute elsewhere.
void progress_update(Progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

// Wipes the line, as must be done before anything else is printed.
void progress_clear(Progress *progress);

// Wipes the line, and prints a lasting one on standard output.
void progress_report(Progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
