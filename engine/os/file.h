// Files and folders. Paths are UTF-8 on every system, and `/` separates on all of them. Errors
// name the path and the cause: "cannot open a.psq: no such file or directory".
#ifndef ENGINE_OS_FILE_H
#define ENGINE_OS_FILE_H

#include "engine/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { OS_PATH_SIZE = 4096 };

// A stream is a pipe or a device.
typedef enum { OS_MISSING, OS_FILE, OS_FOLDER, OS_STREAM } OsKind;

// The names in a folder, without "." and "..", sorted by strcmp.
typedef struct {
    char **names;
    int count;
} OsListing;

// Links are followed.
OsKind os_path_kind(const char *path);

// Whether both exist and are one file, by whatever names.
bool os_path_same(const char *first, const char *second);

// Removes a file or an empty folder.
bool os_path_remove(const char *path);

// Writes "folder/name"; false when it does not fit.
bool os_path_join(char path[OS_PATH_SIZE], const char *folder, const char *name);

// The last part of a path.
const char *os_path_name(const char *path);

// The running program's own file, and the folder that holds it.
bool os_executable_path(char path[OS_PATH_SIZE]);
bool os_executable_folder(char path[OS_PATH_SIZE]);

// As fopen with "r", "w", "a", "r+", "w+" or "a+", but always binary, and not inherited by child
// processes. Refuses a folder.
FILE *os_file_open(const char *path, const char *mode, Error *error);

// Reads a whole file or stream into memory that the caller frees, with a zero byte after the end.
// NULL on failure or past `limit` bytes. `size` may be NULL.
char *os_file_read(const char *path, size_t limit, size_t *size, Error *error);

// Writes a whole file, so that after any failure or crash it holds the old bytes or the new ones.
// To a pipe, a device or one of the process's own streams, such as /dev/stdout, it only adds.
bool os_file_replace(const char *path, const void *data, size_t size, Error *error);

// Whether os_file_replace would do away with an old file.
bool os_file_is_replaceable(const char *path);

// Flushes to the disk itself; false if this or an earlier write failed.
bool os_file_sync(FILE *file);

// Cuts a file that is open for writing, and moves to its new end.
bool os_file_truncate(FILE *file, int64_t size);

// Makes a folder and any missing parents. One that exists is fine.
bool os_folder_make(const char *path, Error *error);

// On success the caller frees the listing.
bool os_folder_list(const char *path, OsListing *listing, Error *error);
void os_listing_free(OsListing *listing);

#endif
