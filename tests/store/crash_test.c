// Nothing that was committed is lost, whatever happens to a write, and damage never reads as data.
#include "engine/base/numbers.h"
#include "engine/store/blocks.h"
#include "tests/store/stores.h"

#include <stdlib.h>

enum { COMMITS = 4, PER_COMMIT = 3, HEADER_BYTES = 20 };

static bool add_batch(Database *database, int batch, size_t comment_length) {
    static DatabaseEntry entry;
    entry_init(&entry);
    memset(entry.comment, 'c', comment_length);
    entry.comment[comment_length] = '\0';
    for (int i = batch * PER_COMMIT; i < (batch + 1) * PER_COMMIT; i++) {
        Position position = stores_position(i);
        entry.own = finding_guess(i + 1, 5);
        database_put(database, &position, &entry);
    }
    return database_commit(database, NULL);
}

// How many batches the file holds, each whole; -1 if it is refused.
static int count_batches(const char *path, Error *error) {
    Database *database = database_open(path, true, error);
    if (!database)
        return -1;
    int count = (int)database_count(database).positions;
    bool is_right = count % PER_COMMIT == 0;
    for (int i = 0; i < count; i++) {
        Position position = stores_position(i);
        Finding own;
        Finding imported;
        is_right &=
            database_get_findings(database, &position, &own, &imported) && own.line.score == i + 1;
    }
    bool is_sound = database_commit(database, error);
    database_close(database);
    CHECK(is_right || !is_sound);
    return is_sound ? count / PER_COMMIT : -1;
}

static const uint8_t *make_file(size_t ends[COMMITS]) {
    Database *database = stores_open("whole.fdb", false);
    for (int i = 0; i < COMMITS; i++) {
        CHECK(add_batch(database, i, 0));
        ends[i] = stores_size("whole.fdb");
    }
    return stores_read("whole.fdb", NULL);
}

// Without the sync of run_write_bytes, since these tests write a thousand times.
static void write_file(const char *path, const uint8_t *bytes, size_t size) {
    FILE *file = os_file_open(path, "w", NULL);
    CHECK(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void check_goes_on(const char *path, int count) {
    Database *database = database_open(path, false, NULL);
    CHECK(database);
    bool is_added = add_batch(database, count, 0);
    database_close(database);
    CHECK(is_added);
    CHECK_EQ(count_batches(path, NULL), count + 1);
}

TEST(database_cut_at_any_byte_keeps_every_commit_before_the_cut) {
    size_t ends[COMMITS];
    const uint8_t *bytes = make_file(ends);
    const char *path = run_path("cut.fdb");
    for (size_t size = 0; size <= ends[COMMITS - 1]; size++) {
        int acknowledged = 0;
        while (acknowledged < COMMITS && ends[acknowledged] <= size)
            acknowledged++;
        write_file(path, bytes, size);
        int count = count_batches(path, NULL);
        CHECK_THAT(count == acknowledged || count == acknowledged + 1, "%d at %d", count,
                   (int)size);
        if (size % 23 == 0)
            check_goes_on(path, count);
    }
}

TEST(database_passes_over_the_junk_of_a_power_cut_and_says_so) {
    size_t ends[COMMITS];
    const uint8_t *whole = make_file(ends);
    enum { JUNK_BYTES = 20000 };
    uint8_t *bytes = calloc(1, ends[0] + JUNK_BYTES);
    CHECK(bytes);
    test_defer(free, bytes);
    memcpy(bytes, whole, ends[0]);
    Random random = {3};
    for (int i = JUNK_BYTES / 2; i < JUNK_BYTES; i++)
        bytes[ends[0] + (size_t)i] = (uint8_t)random_next(&random);
    const char *path = run_write_bytes("junk.fdb", bytes, ends[0] + JUNK_BYTES);
    CHECK_CONTAINS(database_note(stores_open("junk.fdb", true)), "unfinished write");
    check_goes_on(path, 1);
    CHECK(!database_note(stores_open("junk.fdb", true)));
}

TEST(database_with_any_byte_changed_is_whole_or_refused) {
    size_t ends[COMMITS];
    make_file(ends);
    size_t size = 0;
    uint8_t *bytes = stores_read("whole.fdb", &size);
    const char *path = run_path("bad.fdb");
    int refusals = 0;
    for (size_t at = 0; at < size; at++) {
        bytes[at] ^= 0x10;
        write_file(path, bytes, size);
        bytes[at] ^= 0x10;
        Error error;
        int count = count_batches(path, &error);
        CHECK_THAT(count == COMMITS || count == -1, "%d at %d", count, (int)at);
        if (count == -1)
            CHECK_CONTAINS(error.text, at < 12 ? "not a Fivefold database" : "is damaged");
        refusals += count == -1;
    }
    CHECK(refusals > HEADER_BYTES);
}

TEST(database_leaves_a_foreign_or_newer_file_as_it_is) {
    uint8_t newer[HEADER_BYTES + 1] = "FIVEFOLD-DB\n\2\0\1";
    bytes_put_32(newer + 16, bytes_checksum(newer, 16));
    const struct {
        const void *bytes;
        size_t size;
        const char *cause;
    } files[] = {{"(;B[hh])", 8, "not a Fivefold database"},
                 {"a longer text than any header is", 32, "not a Fivefold database"},
                 {newer, HEADER_BYTES, "needs a newer Fivefold"}};
    for (int i = 0; i < COUNT(files); i++) {
        Error error;
        CHECK(
            !database_open(run_write_bytes("a.fdb", files[i].bytes, files[i].size), false, &error));
        CHECK_CONTAINS(error.text, files[i].cause);
        size_t size = 0;
        const uint8_t *bytes = stores_read("a.fdb", &size);
        CHECK(size == files[i].size && memcmp(bytes, files[i].bytes, size) == 0);
    }
}

static int writes_left;

static size_t fill_disk(size_t size) {
    return writes_left-- == 0 ? size / 2 : size;
}

static void end_faults(void *unused) {
    (void)unused;
    blocks_fault = NULL;
}

// Writing the same long comments over and over leads to a compaction.
static int write_until_full(const char *path, int commits, size_t comment_length) {
    Database *database = database_open(path, false, NULL);
    int count = 0;
    for (int i = 0; database && i < commits; i++)
        count += add_batch(database, min_int(count, COMMITS - 1), comment_length);
    database_close(database);
    return min_int(count, COMMITS);
}

TEST(database_loses_nothing_when_each_write_fails_in_turn) {
    test_defer(end_faults, NULL);
    const char *path = run_path("full.fdb");
    int failing = 0;
    do {
        os_path_remove(path);
        writes_left = failing++;
        blocks_fault = fill_disk;
        int count = write_until_full(path, COMMITS, 0);
        blocks_fault = NULL;
        CHECK_EQ(count == COMMITS, writes_left >= 0);
        CHECK_EQ(count_batches(path, NULL), count);
    } while (writes_left < 0);
    CHECK(failing > 5 * COMMITS);
}

TEST(database_loses_nothing_when_a_compaction_fails_and_knows_one_that_is_cut) {
    enum { LONG = 30000 };
    test_defer(end_faults, NULL);
    const char *path = run_path("a.fdb");
    const uint8_t *before = NULL;
    size_t size = 0;
    Database *database = stores_open("a.fdb", false);
    for (int i = 0; stores_size("a.fdb") > size; i++) {
        before = stores_read("a.fdb", &size);
        CHECK(i < 50 && add_batch(database, 0, LONG));
    }
    stores_close(database);
    int failing = 0;
    do {
        write_file(path, before, size);
        writes_left = failing++;
        blocks_fault = fill_disk;
        write_until_full(path, 1, LONG);
        blocks_fault = NULL;
        CHECK_EQ(count_batches(path, NULL), 1);
        CHECK(!run_exists("a.fdb.fivefold.tmp"));
    } while (writes_left < 0);
    CHECK(stores_size("a.fdb") < size);

    // No crash leaves this, since the new file is whole before it gets the name.
    write_file(path, stores_read("a.fdb", NULL), (size_t)2 * LONG);
    Error error;
    CHECK_EQ(count_batches(path, &error), -1);
    CHECK_CONTAINS(error.text, "cut short");
}
