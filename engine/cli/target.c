#include "engine/cli/target.h"

#include "engine/base/scan.h"
#include "engine/cli/source.h"
#include "engine/formats/archive_format.h"
#include "engine/formats/decode.h"
#include "engine/formats/renlib.h"

#include <string.h>

enum { LOOK_BYTES = 256 };

// As in `--out *.psq`, where the name of the file to write was forgotten.
static bool is_of_another_kind(const char *path, const char *ending) {
    FILE *file = os_file_is_replaceable(path) ? os_file_open(path, "r", NULL) : NULL;
    if (!file)
        return false;
    char start[LOOK_BYTES];
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    if (renlib_begins(start, size))
        return !scan_equal(ending, "lib");
    if (memchr(start, 0, size) && !decode_is_utf16(start, size))
        return true;
    bool is_list = scan_equal(ending, "txt") && scan_has_suffix(path, ".pos");
    return size > 0 && !is_list && !scan_has_suffix(path, ending) &&
           (archive_knows_name(path) || scan_has_suffix(path, "games.jsonl"));
}

bool target_check(const Invocation *call, const char *path, const char *ending, Error *error) {
    return source_check_output(call, path, error) &&
           (!path || !is_of_another_kind(path, ending) ||
            FAIL(error, "%.400s is a file of another kind, and will not be overwritten", path));
}

int target_write(const char *path, const Text *file, int status) {
    Error error = {"out of memory"};
    if (status != EXIT_DONE && os_file_is_replaceable(path))
        program_complain("%s is left as it was", path);
    else if (file->failed ||
             (file->length > 0 && !os_file_replace(path, file->data, file->length, &error)))
        return program_fail(EXIT_FAILED, error.text);
    return status;
}
