#include "eval/train/progress.h"

#include "engine/os/console.h"
#include "engine/os/os.h"

#include <stdarg.h>

enum { TERMINAL_INTERVAL_US = 250000, LOG_INTERVAL_US = 30000000 };
static const char WIPE[] = "\r\033[K";

Progress progress_start(void) {
    int64_t now = os_now_us();
    return (Progress){now, now, os_is_terminal(stderr)};
}

double progress_seconds(const Progress *progress) {
    return (double)(os_now_us() - progress->start_us + 1) / 1e6;
}

void progress_update(Progress *progress, const char *format, ...) {
    int64_t now = os_now_us();
    if (now - progress->shown_us < (progress->on_terminal ? TERMINAL_INTERVAL_US : LOG_INTERVAL_US))
        return;
    progress->shown_us = now;
    va_list arguments;
    va_start(arguments, format);
    fputs(progress->on_terminal ? WIPE : "", stderr);
    vfprintf(stderr, format, arguments);
    fputs(progress->on_terminal ? "" : "\n", stderr);
    va_end(arguments);
}

void progress_report(Progress *progress, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs(progress->on_terminal ? WIPE : "", stderr);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    va_end(arguments);
}
