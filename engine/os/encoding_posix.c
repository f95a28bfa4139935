#include "engine/os/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

static const char REPLACEMENT[] = {'\xef', '\xbf', '\xbd'};

bool os_decode(const OsEncoding *encoding, const void *bytes, size_t size, char *target,
               size_t *length) {
    iconv_t converter = iconv_open("UTF-8", encoding->iconv_name);
    if ((intptr_t)converter == -1) // musl knows CP932 only as Shift JIS
        converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return false;
    bool is_wide =
        encoding->code_page == CODE_PAGE_UTF16_LE || encoding->code_page == CODE_PAGE_UTF16_BE;
    char *source = (char *)bytes;
    char *end = target;
    size_t room = OS_DECODE_GROWTH * size;
    while (iconv(converter, &source, &size, &end, &room) == (size_t)-1 && errno != E2BIG &&
           room >= sizeof REPLACEMENT) {
        size_t skipped = is_wide && size > 1 ? 2 : 1;
        memcpy(end, REPLACEMENT, sizeof REPLACEMENT);
        end += sizeof REPLACEMENT;
        room -= sizeof REPLACEMENT;
        source += skipped;
        size -= skipped;
    }
    iconv(converter, NULL, NULL, &end, &room); // a letter that was waiting for an accent
    iconv_close(converter);
    *length = (size_t)(end - target);
    return size == 0;
}
