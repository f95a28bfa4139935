// POSIX only. A small process that waits for this program to die, in whatever way, and then kills
// the process groups of the children that were still running.
#ifndef ENGINE_OS_REAPER_H
#define ENGINE_OS_REAPER_H

#include <stdbool.h>

// Does nothing after the first success. Callers take turns. Sets errno on failure.
bool reaper_start(void);

// Both are safe between fork and exec.
void reaper_watch(int group);
void reaper_forget(int group);

#endif
