// Between UTF-8 and the UTF-16 of Win32, for the *_windows.c files.
#ifndef ENGINE_OS_WIDE_WINDOWS_H
#define ENGINE_OS_WIDE_WINDOWS_H

#include <stdbool.h>
#include <wchar.h>

// Text that is not UTF-8 is read in the system's code page, which is what old managers send. Both
// fail, with errno set, when the result and its terminator do not fit in `capacity` units.
bool wide_from_utf8(wchar_t *wide, int capacity, const char *text);
bool wide_to_utf8(char *text, int capacity, const wchar_t *wide);

#endif
