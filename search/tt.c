#include "search/tt.h"

#include "engine/base/numbers.h"
#include "engine/os/memory.h"

#include <limits.h>
#include <string.h>

// The check word is the key's upper 48 bits and the generation, xored with the data word.
enum { GENERATION_MASK = 0xffff };

// Depths are rounded up to a multiple of DEPTH_STEP.
enum { DEPTH_STEP = 2, MAX_DEPTH_STEPS = (1 << 12) - 1 };

// An entry is worth this much less depth for each search since it was stored.
enum { AGE_COST = 4 * PLY, PROOF_WORTH = 4 * PLY, KEEP_DEEPER_BY = 3 * PLY };

enum { BYTES_PER_NODE = 16 };

// Moves the part in use to a larger block.
static bool grow(TranspositionTable *table, size_t bytes) {
    Bucket *buckets = os_pages_alloc(bytes);
    if (!buckets)
        return false;
    if (table->buckets)
        memcpy((void *)buckets, (void *)table->buckets, table->used);
    os_pages_free(table->buckets, table->bytes);
    table->buckets = buckets;
    table->bytes = bytes;
    return true;
}

static size_t largest_size(uint64_t bytes) {
    if (bytes >= SEGMENT_BYTES)
        return (size_t)(bytes < SIZE_MAX / 2 ? bytes : SIZE_MAX / 2) / SEGMENT_BYTES *
               SEGMENT_BYTES;
    return (size_t)1 << highest_bit(bytes | TT_MIN_BYTES);
}

void tt_limit(TranspositionTable *table, uint64_t bytes) {
    size_t limit = largest_size(bytes);
    if (limit == table->limit && table->buckets)
        return;
    tt_free(table);
    table->limit = limit;
    grow(table, TT_MIN_BYTES);
    tt_clear(table);
}

void tt_free(TranspositionTable *table) {
    os_pages_free(table->buckets, table->bytes);
    *table = (TranspositionTable){0};
}

void tt_clear(TranspositionTable *table) {
    table->oldest = table->generation + 1;
    table->used = table->mask = 0;
}

bool tt_begin_search(TranspositionTable *table, uint64_t nodes) {
    size_t wanted = TT_MIN_BYTES;
    while (wanted < table->limit && wanted / BYTES_PER_NODE < nodes)
        wanted *= 2;
    wanted = wanted < table->limit ? wanted : table->limit;
    size_t used = wanted;
    while (used > table->bytes && !grow(table, used))
        used = largest_size(used / 2);
    table->used = used > table->used ? used : table->used;
    table->mask |= (used < SEGMENT_BYTES ? used : SEGMENT_BYTES) / sizeof(Bucket) - 1;
    if (++table->generation > GENERATION_MASK) {
        memset((void *)table->buckets, 0, table->bytes);
        table->generation = table->oldest = 1;
    }
    return used == wanted;
}

static uint64_t pack(TtEntry entry) {
    _Static_assert(CELL_COUNT <= 1 << 10 && MAX_UNCERTAINTY < 1 << 4, "each field fits its bits");
    Eval eval = entry.eval;
    return entry.move | (uint64_t)entry.bound << 10 | (uint64_t)eval.down << 12 |
           (uint64_t)(uint16_t)entry.score << 16 | (uint64_t)(uint16_t)eval.value << 32 |
           (uint64_t)eval.up << 48 |
           (uint64_t)clamp_int((entry.depth + DEPTH_STEP - 1) / DEPTH_STEP, 0, MAX_DEPTH_STEPS)
               << 52;
}

static TtEntry unpack(uint64_t data) {
    return (TtEntry){.move = (Cell)(data & 0x3ffU),
                     .score = (int16_t)(data >> 16),
                     .eval = {(int16_t)(data >> 32), data >> 12 & 0xfU, data >> 48 & 0xfU},
                     .bound = (Bound)(data >> 10 & 3U),
                     .depth = (int)(data >> 52) * DEPTH_STEP};
}

static int shift_proof(int score, int plies) {
    if (score == NO_SCORE || !is_proven(score))
        return score;
    return is_win(score) ? score + plies : score - plies;
}

TtEntry tt_probe(const TranspositionTable *table, uint64_t key, int ply) {
    Bucket *bucket = tt_bucket(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        uint64_t data = atomic_load_explicit(&bucket->slots[i].data, memory_order_relaxed);
        uint64_t check = atomic_load_explicit(&bucket->slots[i].check, memory_order_relaxed) ^ data;
        if ((check ^ key) <= GENERATION_MASK && (check & GENERATION_MASK) >= table->oldest) {
            TtEntry entry = unpack(data);
            entry.score = shift_proof(entry.score, -ply);
            return entry;
        }
    }
    return (TtEntry){.score = NO_SCORE, .eval = NO_EVAL};
}

// Whether what is known of a position is better than what was just found.
static bool outranks(TtEntry old, TtEntry found) {
    if (entry_is_proof(old) != entry_is_proof(found))
        return entry_is_proof(old);
    if (entry_is_proof(old))
        return is_win(old.score) ? old.score > found.score : old.score < found.score;
    return found.bound != BOUND_EXACT && old.depth > found.depth + KEEP_DEEPER_BY;
}

void tt_store(TranspositionTable *table, uint64_t key, int ply, TtEntry entry) {
    Bucket *bucket = tt_bucket(table, key);
    entry.score = shift_proof(entry.score, ply);
    int victim = 0;
    int least_worth = INT_MAX;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        uint64_t data = atomic_load_explicit(&bucket->slots[i].data, memory_order_relaxed);
        uint64_t check = atomic_load_explicit(&bucket->slots[i].check, memory_order_relaxed) ^ data;
        unsigned generation = check & GENERATION_MASK;
        // Slots fill from the front, so nothing lives behind an empty one.
        if (generation < table->oldest) {
            victim = i;
            break;
        }
        TtEntry old = unpack(data);
        if ((check ^ key) <= GENERATION_MASK) {
            if (outranks(old, entry))
                entry = old;
            else if (entry.move == NO_CELL)
                entry.move = old.move;
            victim = i;
            break;
        }
        int worth = old.depth + entry_is_proof(old) * PROOF_WORTH -
                    ((int)table->generation - (int)generation) * AGE_COST;
        if (worth < least_worth) {
            least_worth = worth;
            victim = i;
        }
    }
    uint64_t data = pack(entry);
    uint64_t check = (key & ~(uint64_t)GENERATION_MASK) | table->generation;
    atomic_store_explicit(&bucket->slots[victim].data, data, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[victim].check, check ^ data, memory_order_relaxed);
}
