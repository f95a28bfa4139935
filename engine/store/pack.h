// An entry as the bytes that the file holds. `symmetry` takes the caller's position to the
// canonical one, in whose orientation moves and labels are stored.
#ifndef ENGINE_STORE_PACK_H
#define ENGINE_STORE_PACK_H

#include "engine/store/entry.h"
#include "engine/store/lsm.h"

// These two return the size of the value, which is at least 1 and at most SEGMENT_MAX_VALUE.
size_t pack_entry(const DatabaseEntry *entry, const Position *position, int symmetry,
                  uint8_t *value);

// The findings of both, with the texts of the earlier.
LsmJoin pack_join;

// These two fail on a value that is malformed, or does not fit the position.
bool unpack_findings(const KeyValue *pair, const Position *position, int symmetry, Finding *own,
                     Finding *imported);
bool unpack_entry(const KeyValue *pair, const Position *position, int symmetry,
                  DatabaseEntry *entry);

#endif
