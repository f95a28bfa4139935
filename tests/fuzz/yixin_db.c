// A .db, raw or compressed. Whatever is read must be written so that it reads again.
#define _POSIX_C_SOURCE 200809L // fmemopen
#include "engine/store/yixin_db.h"

#include "engine/store/lz4.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    Text bytes;
    int64_t count;
} FuzzCopy;

static bool copy_entry(const Position *position, const DatabaseEntry *entry, void *context) {
    FuzzCopy *copy = context;
    copy->count += yixin_db_add(&copy->bytes, position, entry, NULL);
    return true;
}

static bool read_copy(const void *data, size_t size, FuzzCopy *copy) {
    FILE *file = fmemopen((void *)data, size, "r");
    REQUIRE(file);
    Notes notes = {0};
    yixin_db_begin(&copy->bytes);
    bool is_read = yixin_db_read(file, NULL, copy_entry, copy, &notes, NULL);
    yixin_db_end(&copy->bytes, copy->count);
    fclose(file);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FuzzCopy first = {0};
    FuzzCopy second = {0};
    Text frame = {0};
    if (size > 0 && read_copy(data, size, &first)) {
        lz4_write(&frame, (const uint8_t *)first.bytes.data, first.bytes.length);
        REQUIRE(read_copy(frame.data, frame.length, &second) && second.count == first.count);
    }
    text_free(&first.bytes);
    text_free(&second.bytes);
    text_free(&frame);
    return 0;
}
