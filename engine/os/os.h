// The clock, memory and threads, behind a POSIX and a Windows file.
#ifndef ENGINE_OS_OS_H
#define ENGINE_OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Wall time from an arbitrary start; never runs backwards.
int64_t os_now_us(void);
void os_sleep_ms(int ms);

// Zeroed, page-aligned memory that becomes resident only as it is touched, on huge pages where
// they are offered. NULL when it cannot be had.
void *os_pages_alloc(size_t bytes);
void os_pages_free(void *pages, size_t bytes);

// The processors that this process may use; at least 1.
int os_cpu_count(void);

// Threads get a stack of OS_THREAD_STACK bytes. Starting returns NULL when none can be had.
enum { OS_THREAD_STACK = 4 << 20 };
typedef struct OsThread OsThread;
OsThread *os_thread_start(void (*run)(void *argument), void *argument);
void os_thread_join(OsThread *thread); // and frees it

// A mutex with one condition. Waiting needs the lock, and may wake for no reason.
typedef struct OsMonitor OsMonitor;
OsMonitor *os_monitor_create(void); // NULL when out of memory
void os_monitor_destroy(OsMonitor *monitor);
void os_monitor_lock(OsMonitor *monitor);
void os_monitor_unlock(OsMonitor *monitor);
void os_monitor_wait(OsMonitor *monitor);
void os_monitor_wake_all(OsMonitor *monitor);

#endif
