// A database's file, mostly with its blocks' checksums made right, so that what they hold is
// reached.
#define _POSIX_C_SOURCE 200809L // mkstemp
#include "engine/store/backup.h"
#include "engine/store/blocks.h"
#include "tests/fuzz/fuzz.h"

#include <unistd.h>

enum { CHECKSUM_BYTES = 4, MAX_OUTLOOKS = 2 };

static char path[] = "/tmp/fivefold-fuzz-XXXXXX";

static void remove_file(void) {
    remove(path);
}

static void seal(uint8_t *bytes, size_t size) {
    for (size_t end = BLOCK_TRAILER_BYTES; end <= size; end++) {
        BlockPlace place = blocks_get_place(bytes + end - BLOCK_TRAILER_BYTES);
        size_t length = place.size + BLOCK_TRAILER_BYTES;
        if (place.end == (int64_t)end && length <= end)
            bytes_put_32(bytes + end - CHECKSUM_BYTES,
                         bytes_checksum(bytes + end - length, length - CHECKSUM_BYTES));
    }
}

static int outlook_count;

static bool look(const Position *position, const DatabaseEntry *entry, void *context) {
    (void)entry;
    if (outlook_count++ < MAX_OUTLOOKS)
        free(backup_outlook(context, position));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static int descriptor = -1;
    if (descriptor < 0) {
        descriptor = mkstemp(path);
        atexit(remove_file);
    }
    uint8_t *bytes = (uint8_t *)fuzz_string(data, size);
    if (size % 8 != 7)
        seal(bytes, size);
    REQUIRE(ftruncate(descriptor, 0) == 0 && pwrite(descriptor, bytes, size, 0) == (ssize_t)size);
    free(bytes);
    Database *database = database_open(path, true, NULL);
    outlook_count = 0;
    if (database)
        database_each(database, look, database);
    database_close(database);
    return 0;
}
