// The system's converter from other encodings to UTF-8.
#ifndef ENGINE_OS_ENCODING_H
#define ENGINE_OS_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

// One encoding, as each system calls it.
typedef struct {
    const char *name; // in the WHATWG Encoding Standard, which browsers follow
    const char *iconv_name;
    unsigned code_page; // of Windows
} OsEncoding;

enum { OS_DECODE_GROWTH = 3, CODE_PAGE_UTF16_LE = 1200, CODE_PAGE_UTF16_BE = 1201 };

// Writes the bytes as UTF-8 to `target`, which has room for OS_DECODE_GROWTH * size bytes. What
// is no character becomes U+FFFD. False when the system lacks the encoding, or memory.
bool os_decode(const OsEncoding *encoding, const void *bytes, size_t size, char *target,
               size_t *length);

#endif
