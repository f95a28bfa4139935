#define _GNU_SOURCE      // sched_getaffinity, MAP_ANONYMOUS, MADV_HUGEPAGE
#define _DARWIN_C_SOURCE // MAP_ANONYMOUS, _SC_NPROCESSORS_ONLN
#include "engine/os/clock.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

struct OsThread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct OsMonitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

int64_t os_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void os_sleep_ms(int ms) {
    struct timespec left = {.tv_sec = ms / 1000, .tv_nsec = ms % 1000 * 1000000L};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

static char *map_pages(size_t bytes) {
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *os_pages_alloc(size_t bytes) {
    if (bytes < HUGE_PAGE || bytes > SIZE_MAX / 2)
        return map_pages(bytes);
    // Only aligned ranges get huge pages, so map one more and give back both ends.
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t size = (bytes + page - 1) / page * page;
    char *pages = map_pages(size + HUGE_PAGE);
    if (!pages)
        return NULL;
    size_t head = (HUGE_PAGE - (uintptr_t)pages % HUGE_PAGE) % HUGE_PAGE;
    if (head > 0)
        munmap(pages, head);
    munmap(pages + head + size, HUGE_PAGE - head);
#ifdef MADV_HUGEPAGE
    madvise(pages + head, size, MADV_HUGEPAGE);
#endif
    return pages + head;
}

void os_pages_free(void *pages, size_t bytes) {
    if (pages)
        munmap(pages, bytes);
}

int os_cpu_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

static void *enter_thread(void *argument) {
    const OsThread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

OsThread *os_thread_start(void (*run)(void *argument), void *argument) {
    OsThread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    thread->run = run;
    thread->argument = argument;
    bool started = pthread_attr_setstacksize(&attributes, OS_THREAD_STACK) == 0 &&
                   pthread_create(&thread->handle, &attributes, enter_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    if (started)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

OsMonitor *os_monitor_create(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor && pthread_mutex_init(&monitor->mutex, NULL) == 0) {
        if (pthread_cond_init(&monitor->condition, NULL) == 0)
            return monitor;
        pthread_mutex_destroy(&monitor->mutex);
    }
    free(monitor);
    return NULL;
}

void os_monitor_destroy(OsMonitor *monitor) {
    if (!monitor)
        return;
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void os_monitor_lock(OsMonitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void os_monitor_unlock(OsMonitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

void os_monitor_wait(OsMonitor *monitor) {
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void os_monitor_wake_all(OsMonitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}
