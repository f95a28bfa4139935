#include "engine/os/wide_windows.h"

#include <errno.h>
#include <windows.h>

bool wide_from_utf8(wchar_t *wide, int capacity, const char *text) {
    bool is_utf8 = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0) > 0;
    if (MultiByteToWideChar(is_utf8 ? CP_UTF8 : CP_ACP, 0, text, -1, wide, capacity) > 0)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool wide_to_utf8(char *text, int capacity, const wchar_t *wide) {
    if (WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, capacity, NULL, NULL) > 0)
        return true;
    errno = ENAMETOOLONG;
    return false;
}
