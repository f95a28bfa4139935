#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "engine/os/file.h"
#include "engine/os/file_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

OsKind os_path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return OS_MISSING;
    if (S_ISDIR(status.st_mode))
        return OS_FOLDER;
    return S_ISREG(status.st_mode) ? OS_FILE : OS_STREAM;
}

bool os_path_same(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool os_path_remove(const char *path) {
    return remove(path) == 0;
}

bool os_executable_path(char path[OS_PATH_SIZE]) {
#ifdef __APPLE__
    char link[OS_PATH_SIZE];
    uint32_t size = sizeof link;
    return _NSGetExecutablePath(link, &size) == 0 && system_follow_link(link, path, OS_PATH_SIZE);
#else
    ssize_t length = readlink("/proc/self/exe", path, OS_PATH_SIZE);
    if (length <= 0 || length >= OS_PATH_SIZE)
        return false;
    path[length] = '\0';
    return true;
#endif
}

bool os_file_sync(FILE *file) {
    // EINVAL: a pipe or a device, which has no disk.
    return fflush(file) == 0 && !ferror(file) && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

bool os_file_truncate(FILE *file, int64_t size) {
    return fflush(file) == 0 && ftruncate(fileno(file), (off_t)size) == 0 &&
           fseek(file, 0, SEEK_END) == 0;
}

bool system_is_separator(char letter) {
    return letter == '/';
}

unsigned long system_process_id(void) {
    return (unsigned long)getpid();
}

FILE *system_open(const char *path, const char *mode) {
    int flags = mode[0] == 'r' ? O_RDONLY : O_WRONLY;
    if (strchr(mode, '+'))
        flags = O_RDWR;
    if (mode[0] != 'r')
        flags |= O_CREAT | (mode[0] == 'a' ? O_APPEND : O_TRUNC);
    int descriptor = open(path, flags | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return NULL;
    FILE *file = fdopen(descriptor, mode);
    if (!file)
        close(descriptor);
    return file;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_follow_link(const char *path, char *target, size_t size) {
    char *resolved = realpath(path, NULL);
    bool fits = (size_t)snprintf(target, size, "%s", resolved ? resolved : path) < size;
    free(resolved);
    return fits;
}

bool system_rename_over(const char *from, const char *to) {
    struct stat old;
    if (stat(to, &old) == 0) {
        if (access(to, W_OK) != 0)
            return false;
        chmod(from, old.st_mode & 0777);
    }
    return rename(from, to) == 0;
}

bool system_list(const char *path, bool (*visit)(const char *name, void *context), void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    bool going = true;
    for (const struct dirent *entry = readdir(folder); entry && going; entry = readdir(folder))
        going = visit(entry->d_name, context);
    closedir(folder);
    return going;
}
