// The transposition table. Threads share it without locks: an entry's two words are stored xored
// together, so that one torn by a race matches no key.
#ifndef SEARCH_TT_H
#define SEARCH_TT_H

#include "eval/evaluator.h"
#include "search/score.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

#define NO_EVAL ((Eval){.value = NO_SCORE})

typedef struct {
    Cell move;
    int score; // NO_SCORE with BOUND_NONE
    Eval eval; // its value is NO_SCORE if there is none
    int depth;
    Bound bound;
} TtEntry;

static inline bool entry_is_proof(TtEntry entry) {
    return (is_win(entry.score) && (entry.bound & BOUND_LOWER)) ||
           (is_loss(entry.score) && (entry.bound & BOUND_UPPER));
}

enum { BUCKET_SLOTS = 4, TT_MIN_BYTES = 1 << 16 };

typedef struct {
    struct {
        _Atomic uint64_t check, data;
    } slots[BUCKET_SLOTS];
} Bucket;

// A key's low bits choose a bucket within a *segment*, and the next 32 choose the segment. So a
// table is a power of two up to one segment, or any number of whole ones.
enum { SEGMENT_BITS = 16, SEGMENT_BYTES = sizeof(Bucket) << SEGMENT_BITS };

// All zeros is a table without memory.
typedef struct {
    Bucket *buckets;
    size_t limit;        // of `bytes`
    size_t bytes;        // reserved
    size_t used;         // of those
    size_t mask;         // of the buckets in use in a segment
    unsigned generation; // of the search under way
    unsigned oldest;     // entries of earlier generations count as empty
} TranspositionTable;

// Lets the table grow to its largest size within `bytes`, and forgets everything if that is
// a change. `buckets` is NULL afterwards if not even the smallest table could be had.
void tt_limit(TranspositionTable *table, uint64_t bytes);
void tt_free(TranspositionTable *table);

// Forgets everything, without touching the memory.
void tt_clear(TranspositionTable *table);

// Starts a search of about `nodes` nodes, and takes as much memory as that needs; false if it had
// to do with less. Short searches use only the front of the table, which keeps it in cache and
// spares them the page faults. The part in use grows until tt_clear.
bool tt_begin_search(TranspositionTable *table, uint64_t nodes);

// Proven scores are stored as distances from the node, hence `ply`. A miss gives BOUND_NONE.
TtEntry tt_probe(const TranspositionTable *table, uint64_t key, int ply);
void tt_store(TranspositionTable *table, uint64_t key, int ply, TtEntry entry);

static inline Bucket *tt_bucket(const TranspositionTable *table, uint64_t key) {
    uint64_t segment = (key >> SEGMENT_BITS & UINT32_MAX) * (table->used / SEGMENT_BYTES) >> 32;
    return &table->buckets[segment << SEGMENT_BITS | (key & table->mask)];
}

static inline void tt_prefetch(const TranspositionTable *table, uint64_t key) {
    __builtin_prefetch(tt_bucket(table, key));
}

#endif
