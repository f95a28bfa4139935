// Memory by the page.
#ifndef ENGINE_OS_MEMORY_H
#define ENGINE_OS_MEMORY_H

#include <stddef.h>

// What the system's libraries add to a process. On Windows that is wine's, the larger.
#ifdef _WIN32
enum { OS_LIBRARY_BYTES = 12 << 20 };
#else
enum { OS_LIBRARY_BYTES = 2 << 20 };
#endif

// Zeroed, page-aligned memory that becomes resident only as it is touched, on huge pages where
// they are offered. NULL when it cannot be had.
void *os_pages_alloc(size_t bytes);
void os_pages_free(void *pages, size_t bytes); // `pages` may be NULL

#endif
