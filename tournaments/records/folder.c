#include "tournaments/records/folder.h"

#include <errno.h>
#include <string.h>

bool folder_path(char path[OS_PATH_SIZE], const char *folder, const char *name, Error *error) {
    return os_path_join(path, folder, name) || FAIL(error, "the path is too long: %s", folder);
}

bool folder_has(const char *folder, const char *name) {
    char path[OS_PATH_SIZE];
    return os_path_join(path, folder, name) && os_path_kind(path) != OS_MISSING;
}

FILE *folder_open(const char *folder, const char *name, const char *mode, Error *error) {
    char path[OS_PATH_SIZE];
    return folder_path(path, folder, name, error) ? os_file_open(path, mode, error) : NULL;
}

bool folder_close(FILE *file, const char *folder, const char *name, Error *error) {
    bool failed = ferror(file);
    if (fclose(file) == 0 && !failed)
        return true;
    error_set(error, "cannot write %s/%s: %s", folder, name, strerror(errno));
    char path[OS_PATH_SIZE];
    if (os_path_join(path, folder, name))
        os_path_remove(path);
    return false;
}

bool folder_save(const char *folder, const char *name, const Text *text, Error *error) {
    char path[OS_PATH_SIZE];
    if (text->failed)
        return FAIL(error, "out of memory");
    return folder_path(path, folder, name, error) &&
           os_file_replace(path, text_string(text), text->length, error);
}

bool folder_put(const char *folder, const char *name, const Text *text, Error *error) {
    char parent[OS_PATH_SIZE];
    if (text->failed)
        return FAIL(error, "out of memory");
    FILE *file = folder_open(folder, name, "w", error);
    if (!file && folder_path(parent, folder, name, error)) {
        parent[os_path_name(parent) - parent - 1] = '\0';
        file = os_folder_make(parent, error) ? folder_open(folder, name, "w", error) : NULL;
    }
    if (!file)
        return false;
    fwrite(text_string(text), 1, text->length, file);
    return folder_close(file, folder, name, error);
}
