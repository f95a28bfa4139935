// As much of the system as the search uses, for WebAssembly: one thread, no files and no
// environment.
#include "engine/os/clock.h"
#include "engine/os/encoding.h"
#include "engine/os/file.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <stdlib.h>
#include <string.h>

#define IMPORTED(name) __attribute__((import_module("host"), import_name(name)))

IMPORTED("now") double host_now_ms(void);

// Lets the host read its messages, where the browser can suspend a call. It may stop the search.
IMPORTED("pause") void host_pause(void);

// Converts with the browser's TextDecoder. Returns the length, or -1 for an unknown encoding.
IMPORTED("decode")
int host_decode(const char *name, size_t name_length, const void *bytes, size_t size, char *target,
                size_t room);

enum { PAGE_BYTES = 4096, PAUSE_EVERY_US = 20000 };

// A timed search leaves the module only to read the clock, so this is where a stop gets in.
int64_t os_now_us(void) {
    static int64_t next_pause_us;
    int64_t now_us = (int64_t)(host_now_ms() * 1000);
    if (now_us >= next_pause_us) {
        next_pause_us = now_us + PAUSE_EVERY_US;
        host_pause();
    }
    return now_us;
}

void *os_pages_alloc(size_t bytes) {
    void *pages = aligned_alloc(PAGE_BYTES, (bytes + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES);
    return pages ? memset(pages, 0, bytes) : NULL;
}

void os_pages_free(void *pages, size_t bytes) {
    (void)bytes;
    free(pages);
}

int os_cpu_count(void) {
    return 1;
}

OsThread *os_thread_start(void (*run)(void *argument), void *argument) {
    (void)run;
    (void)argument;
    return NULL;
}

void os_thread_join(OsThread *thread) {
    (void)thread;
}

char *os_file_read(const char *path, size_t limit, size_t *size, Error *error) {
    (void)limit;
    if (size)
        *size = 0;
    error_set(error, "cannot open %s: a web page has no files", path);
    return NULL;
}

bool os_decode(const OsEncoding *encoding, const void *bytes, size_t size, char *target,
               size_t *length) {
    int written = host_decode(encoding->name, strlen(encoding->name), bytes, size, target,
                              OS_DECODE_GROWTH * size);
    *length = (size_t)written;
    return written >= 0;
}

// The C library's own would ask the host for an environment at start-up.
char *getenv(const char *name) {
    (void)name;
    return NULL;
}
