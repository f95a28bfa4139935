// Large files that are read and written in place, past the buffers of stdio. They are opened with
// os_file_open. Failures leave their cause in errno.
#ifndef ENGINE_OS_DISK_H
#define ENGINE_OS_DISK_H

#include "engine/os/file.h"

// -1 on failure.
int64_t os_disk_size(FILE *file);

// Returns how many bytes there were, which is fewer than `size` only at the end; -1 on failure.
int64_t os_disk_read(FILE *file, int64_t offset, void *bytes, size_t size);

// `offset` is the size of the file.
bool os_disk_append(FILE *file, int64_t offset, const void *bytes, size_t size);

// Whether `path` still names this file.
bool os_disk_is_at(FILE *file, const char *path);

// Makes a new file's name outlast a power cut, where the system needs and allows that.
void os_disk_sync_name(const char *path);

// The name of the draft that is to replace `path`: in the same folder, after links are followed.
bool os_disk_draft_path(const char *path, char draft_path[OS_PATH_SIZE]);

// Puts the draft in the place of `path` in one step, and takes `draft` over in any case. `*file` is
// then the file at `path`, old or new, open with "a+" and locked as before. On Windows this fails
// while the file has readers, and leaves `*file` NULL if another writer takes it meanwhile.
bool os_disk_replace(FILE **file, FILE *draft, const char *path);

#endif
