#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64
#include "engine/os/disk.h"

#include "engine/os/file_system.h"
#include "engine/os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

int64_t os_disk_size(FILE *file) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? status.st_size : -1;
}

int64_t os_disk_read(FILE *file, int64_t offset, void *bytes, size_t size) {
    size_t done = 0;
    while (done < size) {
        ssize_t count =
            pread(fileno(file), (char *)bytes + done, size - done, (off_t)offset + (off_t)done);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return -1;
        done += count > 0 ? (size_t)count : 0;
    }
    return (int64_t)done;
}

bool os_disk_append(FILE *file, int64_t offset, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = pwrite(fileno(file), (const char *)bytes + done, size - done,
                               (off_t)offset + (off_t)done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool os_disk_is_at(FILE *file, const char *path) {
    struct stat a;
    struct stat b;
    return fstat(fileno(file), &a) == 0 && stat(path, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

void os_disk_sync_name(const char *path) {
    char folder[OS_PATH_SIZE];
    if (!system_follow_link(path, folder, sizeof folder))
        return;
    folder[os_path_name(folder) - folder] = '\0';
    int descriptor = open(folder[0] ? folder : ".", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

bool os_disk_replace(FILE **file, FILE *draft, const char *path) {
    char draft_path[OS_PATH_SIZE];
    char target[OS_PATH_SIZE];
    if (!os_lock_file(draft) || !os_disk_draft_path(path, draft_path) ||
        !system_follow_link(path, target, sizeof target) ||
        !system_rename_over(draft_path, target)) {
        fclose(draft);
        return false;
    }
    os_disk_sync_name(path);
    fclose(*file);
    *file = draft;
    return true;
}
