#include "engine/base/random.h"
#include "engine/os/thread.h"
#include "search/tt.h"
#include "tests/support/test.h"

static void release(void *table) {
    tt_free(table);
}

static TranspositionTable *small_table(void) {
    static TranspositionTable table;
    tt_limit(&table, TT_MIN_BYTES);
    CHECK(table.buckets);
    test_defer(release, &table);
    tt_begin_search(&table, 1);
    return &table;
}

// An entry that can be told from its key alone.
static TtEntry entry_for(uint64_t key) {
    return (TtEntry){.move = (Cell)(1 + key % (CELL_COUNT - 1)),
                     .score = (int)(key >> 16 & 0x3fff) - 0x2000,
                     .eval = {(int16_t)((int)(key >> 32 & 0x1fff) - 0x1000), key >> 60,
                              key >> 12 & MAX_UNCERTAINTY},
                     .depth = 2 * (int)(key >> 48 & 0xfff),
                     .bound = (Bound)(1 + key % 3)};
}

static bool same_entry(TtEntry a, TtEntry b) {
    return a.move == b.move && a.score == b.score && a.eval.value == b.eval.value &&
           a.eval.down == b.eval.down && a.eval.up == b.eval.up && a.depth == b.depth &&
           a.bound == b.bound;
}

TEST(the_table_returns_what_was_stored_and_nothing_else) {
    TranspositionTable *table = small_table();
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        uint64_t key = random_next(&random);
        TtEntry miss = tt_probe(table, key, 0);
        CHECK(miss.bound == BOUND_NONE && miss.score == NO_SCORE && miss.move == NO_CELL);
        tt_store(table, key, 3, entry_for(key));
        CHECK(same_entry(tt_probe(table, key, 7), entry_for(key)));
        // The same stones with the other side to move.
        CHECK_EQ(tt_probe(table, key ^ 1U, 0).bound, BOUND_NONE);
    }
}

TEST(a_stored_proof_keeps_its_distance_from_the_node) {
    TranspositionTable *table = small_table();
    tt_store(table, random_mix(1), 4, (TtEntry){.score = win_at(4 + 9), .bound = BOUND_LOWER});
    tt_store(table, random_mix(2), 4, (TtEntry){.score = loss_at(4 + 8), .bound = BOUND_UPPER});
    CHECK_EQ(tt_probe(table, random_mix(1), 10).score, win_at(10 + 9));
    CHECK_EQ(tt_probe(table, random_mix(2), 0).score, loss_at(8));
}

TEST(a_proof_gives_way_only_to_a_shorter_one) {
    TranspositionTable *table = small_table();
    uint64_t key = random_mix(1);
    tt_store(table, key, 0, (TtEntry){.move = 40, .score = win_at(9), .bound = BOUND_LOWER});
    tt_store(table, key, 0, (TtEntry){.move = 41, .depth = 30 * PLY, .bound = BOUND_EXACT});
    tt_store(table, key, 0, (TtEntry){.move = 42, .score = win_at(11), .bound = BOUND_LOWER});
    tt_store(table, key, 0, (TtEntry){.move = 43, .score = win_at(3), .bound = BOUND_UPPER});
    CHECK_EQ(tt_probe(table, key, 0).move, 40);
    tt_store(table, key, 0, (TtEntry){.move = 44, .score = win_at(7), .bound = BOUND_LOWER});
    CHECK_EQ(tt_probe(table, key, 0).move, 44);
}

TEST(entries_outlive_a_search_but_not_a_clearing) {
    TranspositionTable *table = small_table();
    uint64_t key = random_mix(1);
    tt_store(table, key, 0, entry_for(key));
    tt_begin_search(table, 1);
    CHECK(same_entry(tt_probe(table, key, 0), entry_for(key)));
    tt_clear(table);
    // Long enough for the count of searches to wrap round.
    for (int i = 0; i < 140000; i++) {
        tt_begin_search(table, 1);
        CHECK_EQ(tt_probe(table, key, 0).bound, BOUND_NONE);
    }
}

TEST(the_table_stays_within_its_size) {
    TranspositionTable *table = small_table();
    for (uint64_t bytes = TT_MIN_BYTES; bytes < 5000000; bytes = bytes * 3 / 2) {
        tt_free(table);
        tt_limit(table, bytes);
        CHECK(tt_begin_search(table, 1) && table->bytes == TT_MIN_BYTES);
        tt_begin_search(table, UINT64_MAX);
        CHECK(table->bytes <= bytes && table->bytes > bytes / 2);
        CHECK_EQ(table->used, table->bytes);
    }
}

TEST(a_table_that_is_no_power_of_two_spreads_its_keys_over_all_of_it) {
    enum { SEGMENTS = 7, KEYS_EACH = 2000 };
    TranspositionTable *table = small_table();
    tt_limit(table, SEGMENTS * SEGMENT_BYTES + 12345);
    CHECK(tt_begin_search(table, UINT64_MAX));
    CHECK_EQ(table->bytes, SEGMENTS * SEGMENT_BYTES);
    int counts[SEGMENTS] = {0};
    Random random = {2};
    for (int i = 0; i < SEGMENTS * KEYS_EACH; i++) {
        uint64_t key = random_next(&random);
        ptrdiff_t segment = (tt_bucket(table, key) - table->buckets) >> SEGMENT_BITS;
        CHECK(segment < SEGMENTS);
        counts[segment]++;
        tt_store(table, key, 0, entry_for(key));
        CHECK(same_entry(tt_probe(table, key, 0), entry_for(key)));
    }
    for (int i = 0; i < SEGMENTS; i++)
        CHECK(counts[i] > KEYS_EACH * 9 / 10);
}

typedef struct {
    TranspositionTable *tt;
    Random random;
    int hits, torn;
} Racer;

// A few keys fight over one bucket.
static void race(void *argument) {
    Racer *racer = argument;
    for (int i = 0; i < 100000; i++) {
        uint64_t key = random_mix(1U + (unsigned)random_below(&racer->random, 8)) << 16;
        TtEntry entry = tt_probe(racer->tt, key, 0);
        racer->hits += entry.bound != BOUND_NONE;
        racer->torn += entry.bound != BOUND_NONE && !same_entry(entry, entry_for(key));
        tt_store(racer->tt, key, 0, entry_for(key));
    }
}

TEST(racing_threads_never_read_a_torn_entry) {
    TranspositionTable *table = small_table();
    Racer racers[2] = {{.tt = table, .random = {1}}, {.tt = table, .random = {2}}};
    OsThread *thread = os_thread_start(race, &racers[1]);
    CHECK(thread);
    race(&racers[0]);
    os_thread_join(thread);
    CHECK(racers[0].hits > 0 && racers[1].hits > 0);
    CHECK_EQ(racers[0].torn + racers[1].torn, 0);
}
