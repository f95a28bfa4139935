#include "engine/os/clock.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <process.h>
#include <stdatomic.h>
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

// The processors that the process has been pinned to, or 0.
static DWORD_PTR pinned_processors(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return allowed != present ? allowed : 0;
}

int os_cpu_count(void) {
    int count = __builtin_popcountll(pinned_processors());
    if (count == 0)
        count = (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 1 ? count : 1;
}

// Before Windows 11, a thread stays in its process's group of at most 64 processors. So each new
// thread is dealt the next processor of the machine, and moves to that one's group.
static void join_next_group(void) {
    static atomic_uint dealt;
    if (GetActiveProcessorGroupCount() < 2 || pinned_processors())
        return;
    DWORD processor = atomic_fetch_add(&dealt, 1) % (DWORD)os_cpu_count();
    GROUP_AFFINITY group = {0};
    while (processor >= GetActiveProcessorCount(group.Group))
        processor -= GetActiveProcessorCount(group.Group++);
    group.Mask = ~(KAFFINITY)0 >> (MAXIMUM_PROC_PER_GROUP - GetActiveProcessorCount(group.Group));
    SetThreadGroupAffinity(GetCurrentThread(), &group, NULL);
}

static unsigned __stdcall enter_thread(void *argument) {
    const OsThread *thread = argument;
    join_next_group();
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
