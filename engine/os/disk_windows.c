#include "engine/os/disk.h"

#include "engine/os/file_system.h"
#include "engine/os/lock.h"

#include <errno.h>
#include <io.h>
#include <windows.h>

static HANDLE handle_of(FILE *file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime hands out handles as integers
    return (HANDLE)_get_osfhandle(_fileno(file));
}

static OVERLAPPED place_at(int64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

int64_t os_disk_size(FILE *file) {
    return _filelengthi64(_fileno(file));
}

int64_t os_disk_read(FILE *file, int64_t offset, void *bytes, size_t size) {
    OVERLAPPED place = place_at(offset);
    DWORD count = 0;
    bool read = ReadFile(handle_of(file), bytes, (DWORD)size, &count, &place) ||
                GetLastError() == ERROR_HANDLE_EOF;
    errno = EIO;
    return read ? (int64_t)count : -1;
}

bool os_disk_append(FILE *file, int64_t offset, const void *bytes, size_t size) {
    OVERLAPPED place = place_at(offset);
    DWORD count = 0;
    bool accepted = WriteFile(handle_of(file), bytes, (DWORD)size, &count, &place);
    errno = accepted || GetLastError() == ERROR_DISK_FULL ? ENOSPC : EIO;
    return accepted && count == size;
}

// A file that is open can be neither renamed nor removed.
bool os_disk_is_at(FILE *file, const char *path) {
    (void)file;
    (void)path;
    return true;
}

// NTFS keeps a journal of names.
void os_disk_sync_name(const char *path) {
    (void)path;
}

bool os_disk_replace(FILE **file, FILE *draft, const char *path) {
    char draft_path[OS_PATH_SIZE];
    fclose(draft);
    fclose(*file);
    bool replaced = os_disk_draft_path(path, draft_path) && system_rename_over(draft_path, path);
    *file = system_open(path, "a+");
    if (*file && !os_lock_file(*file)) {
        fclose(*file);
        *file = NULL;
    }
    return replaced;
}
