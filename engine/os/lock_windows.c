#include "engine/os/lock.h"

#include <io.h>
#include <windows.h>

// Locked bytes cannot be read, so the lock is on one far beyond the end.
enum { LOCKED_OFFSET_HIGH = 1 << 20 };

bool os_lock_file(FILE *file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime hands out handles as integers
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
    return LockFile(handle, 0, LOCKED_OFFSET_HIGH, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}
