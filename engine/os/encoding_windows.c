#include "engine/os/encoding.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <windows.h>

enum { CODE_PAGE_GBK = 936, CODE_PAGE_GB18030 = 54936 };

// Returns the number of units. UTF-16 is Windows's own form, and so has no converter.
static int widen(unsigned code_page, const uint8_t *bytes, int size, wchar_t *wide) {
    if (code_page == CODE_PAGE_GB18030 && !IsValidCodePage(code_page)) // as under wine
        code_page = CODE_PAGE_GBK;
    if (code_page != CODE_PAGE_UTF16_LE && code_page != CODE_PAGE_UTF16_BE)
        return MultiByteToWideChar(code_page, 0, (const char *)bytes, size, wide, size);
    int high = code_page == CODE_PAGE_UTF16_LE;
    for (int i = 0; i < size; i += 2)
        wide[i / 2] = i + 1 < size ? (wchar_t)(bytes[i + high] << 8 | bytes[i + 1 - high]) : 0xfffd;
    return (size + 1) / 2;
}

bool os_decode(const OsEncoding *encoding, const void *bytes, size_t size, char *target,
               size_t *length) {
    *length = 0;
    wchar_t *wide =
        size > 0 && size < INT_MAX / OS_DECODE_GROWTH ? malloc(size * sizeof *wide) : NULL;
    int count = wide ? widen(encoding->code_page, bytes, (int)size, wide) : 0;
    if (count > 0)
        *length = (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, count, target,
                                              OS_DECODE_GROWTH * (int)size, NULL, NULL);
    free(wide);
    return size == 0 || *length > 0;
}
