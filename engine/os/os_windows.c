#include "engine/os/clock.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <process.h>
#include <stdbool.h>
#include <stdlib.h>
#include <windows.h>

struct OsThread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

struct OsMonitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

int64_t os_now_us(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000 +
           ticks.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

void os_sleep_ms(int ms) {
    Sleep(ms > 0 ? (DWORD)ms : 0);
}

// Large pages need a privilege, and are resident from the start, so they are not asked for.
void *os_pages_alloc(size_t bytes) {
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void os_pages_free(void *pages, size_t bytes) {
    (void)bytes;
    if (pages)
        VirtualFree(pages, 0, MEM_RELEASE);
}

int os_cpu_count(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    int count = 0;
    for (; allowed; allowed &= allowed - 1)
        count++;
    return count > 1 ? count : 1;
}

static unsigned __stdcall enter_thread(void *argument) {
    const OsThread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

OsThread *os_thread_start(void (*run)(void *argument), void *argument) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    thread->run = run;
    thread->argument = argument;
    thread->handle = (HANDLE)_beginthreadex(NULL, OS_THREAD_STACK, enter_thread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

OsMonitor *os_monitor_create(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        InitializeSRWLock(&monitor->lock);
        InitializeConditionVariable(&monitor->condition);
    }
    return monitor;
}

void os_monitor_destroy(OsMonitor *monitor) {
    free(monitor);
}

void os_monitor_lock(OsMonitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void os_monitor_unlock(OsMonitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void os_monitor_wait(OsMonitor *monitor) {
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void os_monitor_wake_all(OsMonitor *monitor) {
    WakeAllConditionVariable(&monitor->condition);
}
