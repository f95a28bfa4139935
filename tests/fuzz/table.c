#include "engine/protocol/yixin_table.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void keep_comment(const Position *position, const DatabaseEntry *entry, void *comment) {
    (void)position;
    text_add(comment, entry->comment);
}

// What has been read can be written, and reads again.
static void write_again(const Position *position, const DatabaseEntry *entry, void *context) {
    (void)context;
    Text text = {0};
    Text comment = {0};
    yixin_table_add_head(&text);
    yixin_table_add_row(&text, position, entry);
    REQUIRE(yixin_table_read(text.data, keep_comment, &comment, &(Error){0}));
    REQUIRE(strchr(entry->comment, '\r') || strcmp(text_string(&comment), entry->comment) == 0);
    text_free(&text);
    text_free(&comment);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    yixin_table_add_head(&text);
    text_add_bytes(&text, data, size);
    yixin_table_read(text.data, write_again, NULL, &(Error){0});
    text_free(&text);
    return 0;
}
