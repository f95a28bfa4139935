// The transposition table. Threads share it without locks: an entry's two words are stored xored
// together, so that one torn by a race matches no key.
#ifndef SEARCH_TABLE_H
#define SEARCH_TABLE_H

#include "eval/evaluator.h"
#include "search/score.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

#define NO_APPRAISAL ((Appraisal){.value = NO_SCORE})

typedef struct {
    Cell move;
    int score;           // NO_SCORE with BOUND_NONE
    Appraisal appraisal; // its value is NO_SCORE if there is none
    int depth;
    Bound bound;
} Entry;

static inline bool entry_is_proof(Entry entry) {
    return (is_win(entry.score) && (entry.bound & BOUND_LOWER)) ||
           (is_loss(entry.score) && (entry.bound & BOUND_UPPER));
}

enum { BUCKET_SLOTS = 4, TABLE_MIN_BYTES = 1 << 16 };

typedef struct {
    struct {
        _Atomic uint64_t check, data;
    } slots[BUCKET_SLOTS];
} Bucket;

// All zeros is a table without memory.
typedef struct {
    Bucket *buckets;
    size_t bytes;        // reserved
    size_t touched;      // the most ever in use
    size_t mask;         // of the buckets in use
    unsigned generation; // of the search under way
    unsigned oldest;     // entries of earlier generations count as empty
} Table;

// Reserves the largest power of two up to `bytes` that can be had, and forgets everything. Returns
// false when it had to take less; `buckets` is then NULL if there was nothing at all.
bool table_reserve(Table *table, uint64_t bytes);
void table_free(Table *table);

// Forgets everything, without touching the memory.
void table_clear(Table *table);

// Starts a search of about `nodes` nodes. Short searches use only the front of the table, which
// keeps it in cache and spares them the page faults. The part in use grows until table_clear.
void table_begin_search(Table *table, uint64_t nodes);

// Proven scores are stored as distances from the node, hence `ply`. A miss gives BOUND_NONE.
Entry table_probe(const Table *table, uint64_t key, int ply);
void table_store(Table *table, uint64_t key, int ply, Entry entry);

static inline void table_prefetch(const Table *table, uint64_t key) {
    __builtin_prefetch(&table->buckets[key & table->mask]);
}

#endif
