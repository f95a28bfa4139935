// The positions that threads are searching at this moment. It only steers the order of moves, so a
// claim that is lost to a collision or a race does no harm.
#ifndef SEARCH_CLAIMS_H
#define SEARCH_CLAIMS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { CLAIM_SLOTS = 2048 };

typedef struct {
    _Atomic uint32_t slots[CLAIM_SLOTS];
} Claims;

// Never zero, which marks a free slot.
static inline uint32_t claims_mark(uint64_t key) {
    return (uint32_t)(key >> 32) | 1U;
}

static inline bool claims_contain(Claims *claims, uint64_t key) {
    return atomic_load_explicit(&claims->slots[key % CLAIM_SLOTS], memory_order_relaxed) ==
           claims_mark(key);
}

static inline void claims_add(Claims *claims, uint64_t key) {
    atomic_store_explicit(&claims->slots[key % CLAIM_SLOTS], claims_mark(key),
                          memory_order_relaxed);
}

static inline void claims_remove(Claims *claims, uint64_t key) {
    atomic_store_explicit(&claims->slots[key % CLAIM_SLOTS], 0, memory_order_relaxed);
}

#endif
