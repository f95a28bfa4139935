// Threads and monitors.
#ifndef ENGINE_OS_THREAD_H
#define ENGINE_OS_THREAD_H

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
