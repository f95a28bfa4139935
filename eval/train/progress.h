// A progress line on standard error: redrawn in place on a terminal, and seldom otherwise.
#ifndef EVAL_TRAIN_PROGRESS_H
#define EVAL_TRAIN_PROGRESS_H

#include "engine/error.h"

#include <stdint.h>

typedef struct {
    int64_t start_us, shown_us;
    bool on_terminal;
} Progress;

Progress progress_start(void);
double progress_seconds(const Progress *progress);

// Shows the line if the last one is old enough.
void progress_update(Progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

// Wipes the line, and prints a lasting one on standard output.
void progress_report(Progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
