// Apart from archive.c, so that a web page, which has no files, links none of this.
#include "engine/formats/archive.h"
#include "engine/os/file.h"

enum { READ_BYTES = 1 << 14 };

static bool read_some(void *file, Text *bytes, Error *error) {
    char part[READ_BYTES];
    text_add_bytes(bytes, part, fread(part, 1, sizeof part, file));
    return !ferror((FILE *)file) || FAIL(error, "cannot read the file");
}

static void close_file(void *file) {
    fclose(file);
}

bool archive_open_file(Archive *archive, const char *path, const RecordOptions *options,
                       Error *error) {
    *archive = (Archive){.has_ended = true};
    FILE *file = os_file_open(path, "r", error);
    return file &&
           archive_open_stream(archive, os_path_name(path), "", 0,
                               (ArchiveStream){file, read_some, close_file}, options, error);
}
