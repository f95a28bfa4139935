#include "tests/store/stores.h"

#include "engine/os/file.h"

#include <stdlib.h>

enum { MAX_OPEN = 8 };

static Database *opened[MAX_OPEN];

void stores_close(Database *database) {
    for (int i = 0; i < MAX_OPEN; i++)
        if (opened[i] == database)
            opened[i] = NULL;
    database_close(database);
}

static void release(void *slot) {
    stores_close(*(Database **)slot);
}

Database *stores_open(const char *name, bool read_only) {
    int i = 0;
    while (i < MAX_OPEN - 1 && opened[i])
        i++;
    CHECK(!opened[i]);
    Error error;
    opened[i] = database_open(run_path(name), read_only, &error);
    CHECK_THAT(opened[i], "%s", error.text);
    test_defer(release, &opened[i]);
    return opened[i];
}

void stores_commit(Database *database) {
    Error error;
    CHECK_THAT(database_commit(database, &error), "%s", error.text);
}

DatabaseEntry *stores_entry(void) {
    DatabaseEntry *entry = malloc(sizeof *entry);
    CHECK(entry);
    test_defer(free, entry);
    entry_init(entry);
    return entry;
}

Position stores_position(int number) {
    Position position = sample_from_moves(RULE_FREESTYLE, "a1b1");
    for (int y = 2; y < 8; y++, number /= 10)
        position_play(&position, point_at(number % 10, y));
    return position;
}

const Outlook *stores_outlook(Database *database, const Position *position) {
    Outlook *outlook = backup_outlook(database, position);
    CHECK(outlook);
    test_defer(free, outlook);
    return outlook;
}

uint8_t *stores_read(const char *name, size_t *size) {
    uint8_t *bytes = (uint8_t *)os_file_read(run_path(name), 1 << 30, size, NULL);
    CHECK(bytes);
    test_defer(free, bytes);
    return bytes;
}

size_t stores_size(const char *name) {
    size_t size = 0;
    free(os_file_read(run_path(name), 1 << 30, &size, NULL));
    return size;
}
