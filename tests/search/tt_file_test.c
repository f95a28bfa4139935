#include "engine/base/bytes.h"
#include "engine/base/random.h"
#include "engine/os/file.h"
#include "search/resources.h"
#include "tests/support/brains.h"
#include "tests/support/run.h"

#include <stdlib.h>

enum { ENTRIES = 300 };

static Brain *brain_with(uint64_t hash_bytes) {
    Brain *brain = test_brain(1);
    brain_configure(brain, &(BrainOptions){.hash_bytes = hash_bytes});
    return brain;
}

static TtEntry entry_of(int i) {
    return (TtEntry){.move = (Cell)i,
                     .score = i % 2 ? -i : BRAIN_SCORE_WIN - 1 - i % 50,
                     .eval = {(int16_t)(100 - i), (uint8_t)(i % 16), (uint8_t)(i % 7)},
                     .depth = 4 * i,
                     .bound = (Bound)(1 + i % 3)};
}

static void fill(Brain *brain) {
    CHECK(resources_prepare_search(brain, RULE_RENJU) && tt_begin_search(&brain->tt, 10000));
    for (int i = 0; i < ENTRIES; i++)
        tt_store(&brain->tt, random_mix((uint64_t)i + 1), 0, entry_of(i));
}

TEST(a_saved_table_serves_a_brain_with_a_smaller_or_a_larger_one) {
    Brain *first = brain_with(1 << 19);
    CHECK(brain_table_usage(first) == 0);
    fill(first);
    CHECK(brain_table_usage(first) > 0 && brain_save_table(first, run_path("a"), NULL));
    for (int bits = 17; bits <= 23; bits += 3) {
        Brain *second = brain_with((uint64_t)1 << bits);
        CHECK(brain_load_table(second, run_path("a"), NULL));
        CHECK(tt_begin_search(&second->tt, UINT64_MAX));
        for (int i = 0; i < ENTRIES; i++) {
            TtEntry found = tt_probe(&second->tt, random_mix((uint64_t)i + 1), 0);
            TtEntry stored = entry_of(i);
            CHECK(found.move == stored.move && found.score == stored.score &&
                  found.depth == stored.depth && found.bound == stored.bound);
            CHECK(found.eval.value == stored.eval.value && found.eval.down == stored.eval.down &&
                  found.eval.up == stored.eval.up);
        }
    }
}

TEST(a_table_that_is_damaged_or_not_ours_is_refused_and_left_alone) {
    Brain *brain = brain_with(1 << 16);
    fill(brain);
    Error error;
    size_t size = 0;
    CHECK(brain_save_table(brain, run_path("a"), NULL) &&
          brain_save_table(brain, run_path("a"), NULL));
    uint8_t *bytes = (uint8_t *)os_file_read(run_path("a"), 1 << 20, &size, NULL);
    CHECK(bytes);
    test_defer(free, bytes);
    brain_clear(brain);
    for (size_t at = 0; at < size; at += at < 64 ? 1 : size / 7) {
        CHECK(!brain_load_table(brain, run_write_bytes("b", bytes, at), NULL));
        bytes[at] ^= 1;
        CHECK(!brain_load_table(brain, run_write_bytes("b", bytes, size), NULL));
        bytes[at] ^= 1;
    }
    bytes[16] ^= 1;
    bytes_put_32(bytes + size - 4, bytes_checksum(bytes, size - 4));
    CHECK(!brain_load_table(brain, run_write_bytes("b", bytes, size), &error));
    CHECK_CONTAINS(error.text, "another version");
    CHECK(brain_table_usage(brain) == 0);
    CHECK(!brain_save_table(brain, run_write("notes", "mine"), NULL));
    CHECK_TEXT(run_read("notes"), "mine");
}
