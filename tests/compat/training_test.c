// What release 1.0.0's fivefold-train wrote.
#include "engine/base/bytes.h"
#include "engine/formats/selfplay.h"
#include "engine/os/file.h"
#include "tests/eval/fixtures.h"
#include "tests/support/run.h"

#include <stdlib.h>

static const uint8_t *read_data(const char *name, size_t *size) {
    char *bytes = os_file_read(run_format("tests/compat/data/%s", name), 1 << 20, size, NULL);
    CHECK_THAT(bytes, "cannot read %s", name);
    test_defer(free, bytes);
    return (const uint8_t *)bytes;
}

// By `selfplay --games 5 --nodes 100 --seed 3`.
TEST(self_play_games_of_1_0_0_open_whole) {
    static const Rule RULES[] = {RULE_STANDARD, RULE_FREESTYLE, RULE_CARO6, RULE_FREESTYLE,
                                 RULE_FREESTYLE};
    size_t size = 0;
    const uint8_t *bytes = read_data("selfplay.games", &size);
    int searched = 0;
    size_t at = 0;
    for (uint32_t i = 0; i < 5; i++) {
        PlayedGame game;
        size_t length = games_decode(bytes + at, size - at, &game);
        CHECK(length > 0 && game.number == i && game.rule == RULES[i]);
        CHECK(i == 1 ? game.width == 18 && game.height == 19 : game.width == 15);
        for (int turn = 0; turn < game.turn_count; turn++)
            searched += game.turns[turn].searched;
        at += length;
    }
    CHECK(at == size && searched == 130);
}

// A checkpoint is mostly repeats, so it is stored as runs of 32-bit words: how many repeats, the
// word, how many other words, and those.
static void write_checkpoint(const char *name) {
    enum { CHECKPOINT_BYTES = 7623964 };
    size_t size = 0;
    const uint8_t *runs = read_data("checkpoint.runs", &size);
    uint8_t *bytes = fixture_memory(CHECKPOINT_BYTES);
    uint8_t *end = bytes;
    for (const uint8_t *run = runs; run < runs + size; run += 12 + 4 * bytes_get_32(run + 8)) {
        for (uint32_t i = bytes_get_32(run); i > 0; i--)
            end = bytes_put_32(end, bytes_get_32(run + 4));
        for (uint32_t i = 0; i < bytes_get_32(run + 8); i++)
            end = bytes_put_32(end, bytes_get_32(run + 12 + 4 * i));
    }
    CHECK_EQ(end - bytes, CHECKPOINT_BYTES);
    run_write_bytes(name, bytes, CHECKPOINT_BYTES);
}

// This fit was killed in its second epoch. The losses are those that 1.0.0 went on to print.
TEST(a_fit_that_1_0_0_left_unfinished_carries_on) {
    size_t size = 0;
    const uint8_t *games = read_data("checkpoint.games", &size);
    run_write_bytes("games", games, size);
    write_checkpoint("new.net.checkpoint");
    Outcome outcome = RUN("fivefold-train", "fit", "games", "--fresh", "--epochs", "3", "--threads",
                          "1", "--out", "new.net");
    CHECK_THAT(outcome.status == 0, "%s", outcome.errors);
    CHECK_EQ(run_count(outcome.output, "epoch 1:"), 0);
    CHECK_CONTAINS(outcome.output, "epoch 2: 16 positions, value 0.0067, policy 2.179");
    CHECK(run_exists("new.net"));
}
