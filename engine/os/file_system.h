// What file.c asks of the POSIX and the Windows file. Failures leave their cause in errno.
#ifndef ENGINE_OS_FILE_SYSTEM_H
#define ENGINE_OS_FILE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

bool system_is_separator(char letter);
unsigned long system_process_id(void);
FILE *system_open(const char *path, const char *mode);
bool system_make_folder(const char *path);

// Copies `path`, or where it leads if it is a symbolic link.
bool system_follow_link(const char *path, char *target, size_t size);

// Renames in one step. A file that is replaced passes on its permissions.
bool system_rename_over(const char *from, const char *to);

// Calls `visit` with each name until it returns false.
bool system_list(const char *path, bool (*visit)(const char *name, void *context), void *context);

#endif
