#include "engine/os/file.h"

#include "engine/os/file_system.h"

#include <ctype.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ_BYTES = 1 << 16, SHOWN_PATH_BYTES = 400 };

static bool fail_with(int cause, const char *action, const char *path, Error *error) {
    const char *reason = strerror(cause);
    return FAIL(error, "cannot %s %.*s: %c%s", action, SHOWN_PATH_BYTES, path,
                tolower((unsigned char)reason[0]), reason + 1);
}

bool os_path_join(char path[OS_PATH_SIZE], const char *folder, const char *name) {
    size_t length = strlen(folder);
    const char *separator = length == 0 || system_is_separator(folder[length - 1]) ? "" : "/";
    return snprintf(path, OS_PATH_SIZE, "%s%s%s", folder, separator, name) < OS_PATH_SIZE;
}

const char *os_path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !system_is_separator(name[-1]))
        name--;
    return name;
}

bool os_executable_folder(char path[OS_PATH_SIZE]) {
    if (!os_executable_path(path))
        return false;
    ptrdiff_t length = os_path_name(path) - path;
    path[length > 1 ? length - 1 : length] = '\0';
    return true;
}

FILE *os_file_open(const char *path, const char *mode, Error *error) {
    bool is_folder = os_path_kind(path) == OS_FOLDER;
    FILE *file = is_folder ? NULL : system_open(path, mode);
    if (!file)
        fail_with(is_folder ? EISDIR : errno, "open", path, error);
    return file;
}

// Reads until the end, an error or a byte past the limit. NULL when out of memory.
static char *read_stream(FILE *file, size_t limit, size_t *size) {
    char *data = NULL;
    *size = 0;
    for (size_t room = FIRST_READ_BYTES;; room *= 2) {
        if (room > limit)
            room = limit + 1;
        char *grown = realloc(data, room + 1);
        if (!grown) {
            free(data);
            return NULL;
        }
        data = grown;
        *size += fread(data + *size, 1, room - *size, file);
        data[*size] = '\0';
        if (*size < room || *size > limit)
            return data;
    }
}

static bool is_longer(FILE *file, size_t limit) {
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    return fseek(file, 0, SEEK_SET) == 0 && length > 0 && (size_t)length > limit;
}

char *os_file_read(const char *path, size_t limit, size_t *size, Error *error) {
    FILE *file = os_file_open(path, "r", error);
    if (!file)
        return NULL;
    size_t length = 0;
    bool too_long = os_path_kind(path) == OS_FILE && is_longer(file, limit);
    char *data = too_long ? NULL : read_stream(file, limit, &length);
    bool read = false;
    if (too_long || length > limit)
        error_set(error, "cannot read %.*s: larger than the limit of %llu bytes", SHOWN_PATH_BYTES,
                  path, (unsigned long long)limit);
    else if (!data || ferror(file))
        fail_with(data ? EIO : ENOMEM, "read", path, error);
    else
        read = true;
    fclose(file);
    if (size)
        *size = length;
    if (read)
        return data;
    free(data);
    return NULL;
}

static bool write_all(const char *path, const char *mode, const void *data, size_t size,
                      bool sync) {
    FILE *file = system_open(path, mode);
    if (!file)
        return false;
    bool written = size == 0 || fwrite(data, 1, size, file) == size;
    written = written && (!sync || os_file_sync(file));
    return fclose(file) == 0 && written;
}

static bool is_standard_output(const char *path) {
    return strcmp(path, "/dev/stdout") == 0 || os_path_same(path, "/dev/stdout");
}

// Such a name may lead to a file that the shell has opened, perhaps to add to.
static bool is_descriptor(const char *path) {
    return is_standard_output(path) || strcmp(path, "/dev/stderr") == 0 ||
           strstr(path, "/dev/fd/") == path || strstr(path, "/proc/self/fd/") == path;
}

bool os_file_is_replaceable(const char *path) {
    return os_path_kind(path) == OS_FILE && !is_descriptor(path);
}

bool os_file_replace(const char *path, const void *data, size_t size, Error *error) {
    OsKind kind = os_path_kind(path);
    if (kind == OS_FOLDER)
        return fail_with(EISDIR, "write", path, error);
    if (is_standard_output(path))
        return ((size == 0 || fwrite(data, 1, size, stdout) == size) && fflush(stdout) == 0) ||
               fail_with(errno, "write", path, error);
    if (kind == OS_STREAM || is_descriptor(path))
        return write_all(path, kind == OS_STREAM ? "w" : "a", data, size, false) ||
               fail_with(errno, "write", path, error);

    static atomic_uint drafts;
    char target[OS_PATH_SIZE];
    char draft[OS_PATH_SIZE + 64];
    if (!system_follow_link(path, target, sizeof target))
        return fail_with(ENAMETOOLONG, "write", path, error);
    snprintf(draft, sizeof draft, "%.*s.fivefold-%lu-%u.tmp", (int)(os_path_name(target) - target),
             target, system_process_id(), atomic_fetch_add(&drafts, 1));
    if (write_all(draft, "w", data, size, true) && system_rename_over(draft, target))
        return true;
    fail_with(errno, "write", path, error);
    os_path_remove(draft);
    return false;
}

bool os_folder_make(const char *path, Error *error) {
    char parent[OS_PATH_SIZE];
    if (snprintf(parent, sizeof parent, "%s", path) >= OS_PATH_SIZE)
        return fail_with(ENAMETOOLONG, "make the folder", path, error);
    // A parent that cannot be made shows as the failure of the last step.
    for (size_t i = 1; path[0] && path[i]; i++) {
        if (!system_is_separator(path[i]))
            continue;
        parent[i] = '\0';
        system_make_folder(parent);
        parent[i] = path[i];
    }
    if (system_make_folder(path))
        return true;
    int cause = errno;
    return os_path_kind(path) == OS_FOLDER || fail_with(cause, "make the folder", path, error);
}

static bool add_name(const char *name, void *context) {
    OsListing *listing = context;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return true;
    size_t count = (size_t)listing->count;
    if ((count & (count - 1)) == 0) { // full at each power of two
        char **names = realloc(listing->names, (count ? 2 * count : 1) * sizeof *names);
        if (!names)
            return false;
        listing->names = names;
    }
    size_t size = strlen(name) + 1;
    char *copy = malloc(size);
    if (copy)
        listing->names[listing->count++] = memcpy(copy, name, size);
    return copy != NULL;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

bool os_folder_list(const char *path, OsListing *listing, Error *error) {
    *listing = (OsListing){0};
    if (!system_list(path, add_name, listing)) {
        fail_with(errno, "list", path, error);
        os_listing_free(listing);
        return false;
    }
    if (listing->count > 1)
        qsort(listing->names, (size_t)listing->count, sizeof *listing->names, compare_names);
    return true;
}

void os_listing_free(OsListing *listing) {
    for (int i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (OsListing){0};
}
