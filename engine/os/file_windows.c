#include "engine/os/file.h"
#include "engine/os/file_system.h"
#include "engine/os/wide_windows.h"

#include <direct.h>
#include <errno.h>
#include <io.h>
#include <string.h>
#include <windows.h>

typedef wchar_t WidePath[OS_PATH_SIZE];

static bool widen(WidePath wide, const char *path) {
    return wide_from_utf8(wide, OS_PATH_SIZE, path);
}

// Opens a file or a folder only to ask about it.
static HANDLE open_to_inspect(const char *path) {
    WidePath wide;
    if (!widen(wide, path))
        return INVALID_HANDLE_VALUE;
    return CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static OsKind inspect(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE handle = open_to_inspect(path);
    if (handle == INVALID_HANDLE_VALUE)
        return OS_MISSING;
    OsKind kind = OS_STREAM;
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, facts))
        kind = facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
    CloseHandle(handle);
    return kind;
}

OsKind os_path_kind(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts);
}

bool os_path_same(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a = {0};
    BY_HANDLE_FILE_INFORMATION b = {0};
    OsKind kind = inspect(first, &a);
    return (kind == OS_FILE || kind == OS_FOLDER) && inspect(second, &b) == kind &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

bool os_path_remove(const char *path) {
    WidePath wide;
    return widen(wide, path) && (DeleteFileW(wide) || RemoveDirectoryW(wide));
}

bool os_executable_path(char path[OS_PATH_SIZE]) {
    WidePath wide;
    DWORD length = GetModuleFileNameW(NULL, wide, OS_PATH_SIZE);
    return length > 0 && length < OS_PATH_SIZE && wide_to_utf8(path, OS_PATH_SIZE, wide);
}

bool os_file_sync(FILE *file) {
    if (fflush(file) != 0 || ferror(file))
        return false;
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
    return GetFileType(handle) != FILE_TYPE_DISK || _commit(_fileno(file)) == 0;
}

bool os_file_truncate(FILE *file, int64_t size) {
    return fflush(file) == 0 && _chsize_s(_fileno(file), size) == 0 &&
           fseek(file, 0, SEEK_END) == 0;
}

bool system_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

unsigned long system_process_id(void) {
    return GetCurrentProcessId();
}

FILE *system_open(const char *path, const char *mode) {
    WidePath wide;
    wchar_t wide_mode[] = {(wchar_t)mode[0], L'b', strchr(mode, '+') ? L'+' : L'\0', L'\0'};
    FILE *file = widen(wide, path) ? _wfopen(wide, wide_mode) : NULL;
    if (file)
        SetHandleInformation((HANDLE)_get_osfhandle(_fileno(file)), HANDLE_FLAG_INHERIT, 0);
    return file;
}

bool system_make_folder(const char *path) {
    WidePath wide;
    return widen(wide, path) && _wmkdir(wide) == 0;
}

// Symbolic links take a privilege to make on Windows, and are replaced like files.
bool system_follow_link(const char *path, char *target, size_t size) {
    return (size_t)snprintf(target, size, "%s", path) < size;
}

bool system_rename_over(const char *from, const char *to) {
    WidePath wide_from;
    WidePath wide_to;
    if (!widen(wide_from, from) || !widen(wide_to, to))
        return false;
    errno = EACCES;
    return MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

bool system_list(const char *path, bool (*visit)(const char *name, void *context), void *context) {
    char pattern[OS_PATH_SIZE];
    WidePath wide;
    errno = ENAMETOOLONG;
    if (!os_path_join(pattern, path, "*") || !widen(wide, pattern))
        return false;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return false;
    }
    bool going = true;
    do {
        char name[3 * MAX_PATH + 1];
        going = wide_to_utf8(name, sizeof name, entry.cFileName) && visit(name, context);
    } while (going && FindNextFileW(search, &entry));
    FindClose(search);
    return going;
}
