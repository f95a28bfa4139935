#include "engine/base/progress.h"

#include "engine/os/clock.h"
#include "engine/os/console.h"

#include <stdarg.h>

enum { TERMINAL_INTERVAL_US = 250000, LOG_INTERVAL_US = 30000000, LINE_SIZE = 256 };

#define ERASE_LINE "\r\033[K"

// A line that wrapped in a narrow window could not be erased.
#define UNWRAPPED "\033[?7l"
#define WRAPPED "\033[?7h"

Progress progress_start(FILE *stream) {
    int64_t now = os_now_us();
    return (Progress){stream, now, now, os_is_terminal(stream), false};
}

double progress_seconds(const Progress *progress) {
    return (double)(os_now_us() - progress->start_us + 1) / 1e6;
}

void progress_draw(Progress *progress, const char *line) {
    if (!progress->on_terminal)
        return;
    fprintf(progress->stream, ERASE_LINE UNWRAPPED "%s" WRAPPED, line);
    fflush(progress->stream);
    progress->is_shown = true;
}

void progress_update(Progress *progress, const char *format, ...) {
    int64_t now = os_now_us();
    if (now - progress->shown_us < (progress->on_terminal ? TERMINAL_INTERVAL_US : LOG_INTERVAL_US))
        return;
    progress->shown_us = now;
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (progress->on_terminal)
        progress_draw(progress, line);
    else
        fprintf(progress->stream, "%s\n", line);
}

void progress_clear(Progress *progress) {
    if (!progress->is_shown)
        return;
    fputs(ERASE_LINE, progress->stream);
    fflush(progress->stream);
    progress->is_shown = false;
}

void progress_report(Progress *progress, const char *format, ...) {
    progress_clear(progress);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    va_end(arguments);
}
