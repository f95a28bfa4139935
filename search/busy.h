// The positions that threads are searching at this moment, as in ABDADA. It only steers the order
// of moves, so a mark that is lost to a collision or a race does no harm.
#ifndef SEARCH_BUSY_H
#define SEARCH_BUSY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { BUSY_SLOTS = 2048 };

typedef struct {
    _Atomic uint32_t slots[BUSY_SLOTS];
} BusyTable;

// Never zero, which marks a free slot.
static inline uint32_t busy_mark(uint64_t key) {
    return (uint32_t)(key >> 32) | 1U;
}

static inline bool busy_contains(BusyTable *busy, uint64_t key) {
    return atomic_load_explicit(&busy->slots[key % BUSY_SLOTS], memory_order_relaxed) ==
           busy_mark(key);
}

static inline void busy_add(BusyTable *busy, uint64_t key) {
    atomic_store_explicit(&busy->slots[key % BUSY_SLOTS], busy_mark(key), memory_order_relaxed);
}

static inline void busy_remove(BusyTable *busy, uint64_t key) {
    atomic_store_explicit(&busy->slots[key % BUSY_SLOTS], 0, memory_order_relaxed);
}

#endif
