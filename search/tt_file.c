// The table in a file: a header, the entries that hold a score, and a checksum of all that. A wrong
// entry could be a false proof, so only the version and weights that wrote a file may read it.
#include "engine/base/bytes.h"
#include "engine/os/file.h"
#include "engine/version.h"
#include "search/resources.h"

#include <stdlib.h>

// The header is the mark, which holds the format's version, the author, and how many of a key's
// low bits are known: a slot does not hold them, and its place tells only some.
static const char MARK[] = "Fivefold table 1";
enum { MARK_BYTES = sizeof MARK - 1, HEADER_BYTES = MARK_BYTES + 8, CHECKSUM_BYTES = 4 };
enum { ENTRY_BYTES = 20, LOW_KEY_MASK = (1 << SEGMENT_BITS) - 1, SAMPLED_BUCKETS = 1024 };

// Tells versions and weights apart, the latter by what they say of one position.
static bool find_author(Brain *brain, uint32_t *author, Error *error) {
    Position position;
    BrainEvaluation evaluation;
    position_init(&position, RULE_FREESTYLE, DEFAULT_SIDE, DEFAULT_SIDE);
    position_play(&position, point_at(6, 7));
    position_play(&position, point_at(8, 8));
    if (!brain_evaluate(brain, &position, &evaluation))
        return FAIL(error, "out of memory");
    *author = bytes_checksum((const uint8_t *)FIVEFOLD_VERSION, sizeof FIVEFOLD_VERSION);
    *author += (uint32_t)evaluation.score;
    for (int y = 0; y < DEFAULT_SIDE; y++)
        for (int x = 0; x < DEFAULT_SIDE; x++)
            *author = *author * 31 + (uint32_t)(evaluation.policy[y][x] * 1e5);
    return true;
}

// What a probe finds under the slot's key, which is nothing if the slot is empty or out of date.
static TtEntry read_slot(const TranspositionTable *table, size_t index, uint64_t *key) {
    const Bucket *bucket = &table->buckets[index / BUCKET_SLOTS];
    *key = bucket->slots[index % BUCKET_SLOTS].check ^ bucket->slots[index % BUCKET_SLOTS].data;
    *key = (*key & ~(uint64_t)LOW_KEY_MASK) | (index / BUCKET_SLOTS & LOW_KEY_MASK);
    return tt_probe(table, *key, 0);
}

static size_t count_slots(const TranspositionTable *table) {
    return table->used / sizeof(Bucket) * BUCKET_SLOTS;
}

double brain_table_usage(const Brain *brain) {
    const TranspositionTable *table = &brain->tt;
    if (!table->buckets)
        return 0;
    _Static_assert(SAMPLED_BUCKETS * sizeof(Bucket) <= TT_MIN_BYTES, "every table has the sample");
    int used = 0;
    for (int i = 0; i < SAMPLED_BUCKETS * BUCKET_SLOTS; i++) {
        TtEntry entry = read_slot(table, (size_t)i, &(uint64_t){0});
        used += entry.bound != BOUND_NONE || entry.eval.value != NO_SCORE;
    }
    double share_in_use = (double)table->used / (double)table->limit;
    return share_in_use * used / (SAMPLED_BUCKETS * BUCKET_SLOTS);
}

static uint8_t *put_entry(uint8_t *at, uint64_t key, TtEntry entry) {
    at = bytes_put_32(bytes_put_32(at, (uint32_t)key), (uint32_t)(key >> 32));
    at = bytes_put_16(bytes_put_16(at, entry.move), (uint16_t)entry.score);
    at = bytes_put_16(bytes_put_16(at, (uint16_t)entry.eval.value), (unsigned)entry.depth);
    return bytes_put_16(bytes_put_16(at, entry.eval.down | entry.eval.up << 8U), entry.bound);
}

static bool get_entry(const uint8_t *at, uint64_t *key, TtEntry *entry) {
    *key = bytes_get_32(at) | (uint64_t)bytes_get_32(at + 4) << 32;
    *entry = (TtEntry){.move = (Cell)bytes_get_16(at + 8),
                       .score = (int16_t)bytes_get_16(at + 10),
                       .eval = {(int16_t)bytes_get_16(at + 12), at[16], at[17]},
                       .depth = bytes_get_16(at + 14),
                       .bound = (Bound)(at[18] & BOUND_EXACT)};
    return bytes_get_16(at + 8) < CELL_COUNT && abs(entry->score) <= BRAIN_SCORE_WIN &&
           at[16] <= MAX_UNCERTAINTY && at[17] <= MAX_UNCERTAINTY;
}

static bool begins_as_table(const char *path, Error *error) {
    char start[MARK_BYTES] = "";
    FILE *file = os_file_open(path, "r", error);
    if (!file)
        return false;
    bool is_table = fread(start, MARK_BYTES, 1, file) == 1 && memcmp(start, MARK, MARK_BYTES) == 0;
    fclose(file);
    return is_table || FAIL(error, "%s is not a hash table of Fivefold", path);
}

bool brain_save_table(Brain *brain, const char *path, Error *error) {
    const TranspositionTable *table = &brain->tt;
    uint32_t author = 0;
    if (os_path_kind(path) == OS_FILE && !begins_as_table(path, NULL))
        return FAIL(error, "%s exists and is no hash table, so it is not overwritten", path);
    if (!find_author(brain, &author, error))
        return false;
    uint8_t *bytes = malloc(HEADER_BYTES + count_slots(table) * ENTRY_BYTES + CHECKSUM_BYTES);
    if (!bytes)
        return FAIL(error, "out of memory");
    memcpy(bytes, MARK, MARK_BYTES);
    uint8_t *at = bytes_put_32(bytes_put_32(bytes + MARK_BYTES, author), (uint32_t)table->mask);
    for (size_t i = 0; i < count_slots(table); i++) {
        uint64_t key = 0;
        TtEntry entry = read_slot(table, i, &key);
        if (entry.bound != BOUND_NONE)
            at = put_entry(at, key, entry);
    }
    at = bytes_put_32(at, bytes_checksum(bytes, (size_t)(at - bytes)));
    bool is_saved = os_file_replace(path, bytes, (size_t)(at - bytes), error);
    free(bytes);
    return is_saved;
}

static bool is_whole(const uint8_t *bytes, size_t size) {
    if (size < HEADER_BYTES + CHECKSUM_BYTES ||
        (size - HEADER_BYTES) % ENTRY_BYTES != CHECKSUM_BYTES)
        return false;
    size -= CHECKSUM_BYTES;
    for (size_t at = HEADER_BYTES; at < size; at += ENTRY_BYTES)
        if (!get_entry(bytes + at, &(uint64_t){0}, &(TtEntry){0}))
            return false;
    return bytes_get_32(bytes + size) == bytes_checksum(bytes, size);
}

// The table grows to its limit first, since an entry is lost when the part in use grows.
static void fill(TranspositionTable *table, const uint8_t *bytes, size_t size) {
    uint32_t known = bytes_get_32(bytes + MARK_BYTES + 4) | (TT_MIN_BYTES / sizeof(Bucket) - 1);
    tt_begin_search(table, UINT64_MAX);
    for (size_t at = HEADER_BYTES; at + ENTRY_BYTES <= size; at += ENTRY_BYTES) {
        uint64_t key = 0;
        TtEntry entry;
        get_entry(bytes + at, &key, &entry);
        for (uint64_t unknown = 0; unknown <= table->mask; unknown += (uint64_t)known + 1)
            tt_store(table, key | unknown, 0, entry);
    }
}

bool brain_load_table(Brain *brain, const char *path, Error *error) {
    uint32_t author = 0;
    size_t size = 0;
    if (!begins_as_table(path, error) || !find_author(brain, &author, error))
        return false;
    uint8_t *bytes = (uint8_t *)os_file_read(path, SIZE_MAX / 2, &size, error);
    bool is_good =
        bytes && (is_whole(bytes, size) || FAIL(error, "%s is damaged", path)) &&
        (bytes_get_32(bytes + MARK_BYTES) == author ||
         FAIL(error, "%s was saved by another version, or with other weights", path)) &&
        (resources_prepare_search(brain, RULE_FREESTYLE) || FAIL(error, "out of memory"));
    if (is_good)
        fill(&brain->tt, bytes, size);
    free(bytes);
    return is_good;
}
