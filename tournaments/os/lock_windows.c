#include "tournaments/os/lock.h"

#include <io.h>
#include <windows.h>

// Locked bytes cannot be read, so the lock is on one far beyond the end.
enum { LOCKED_OFFSET_HIGH = 1 << 20 };

bool lock_file(FILE *file) {
    return LockFile((HANDLE)_get_osfhandle(_fileno(file)), 0, LOCKED_OFFSET_HIGH, 1, 0) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}
