// Databases for tests. They lie in the test's folder, and what is returned lives until it ends.
#ifndef TESTS_STORE_STORES_H
#define TESTS_STORE_STORES_H

#include "engine/store/backup.h"
#include "tests/support/run.h"
#include "tests/support/samples.h"

Database *stores_open(const char *name, bool read_only);
void stores_close(Database *database); // before the test ends
void stores_commit(Database *database);

// An empty entry.
DatabaseEntry *stores_entry(void);

// A different position for each number below a million, in any orientation.
Position stores_position(int number);

const Outlook *stores_outlook(Database *database, const Position *position);

uint8_t *stores_read(const char *name, size_t *size);
size_t stores_size(const char *name);

#endif
