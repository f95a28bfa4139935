#include "engine/base/bytes.h"
#include "eval/train/samples.h"
#include "tests/support/run.h"
#include "tests/support/samples.h"

#include <math.h>

// An opening stone, a searched move, and one that strayed.
static const PlayedGame GAME = {
    .rule = RULE_RENJU,
    .width = 15,
    .height = 9,
    .number = 7,
    .seed = 0x01020304,
    .status = STATUS_WHITE_WON,
    .turn_count = 3,
    .turns = {{{7, 7}, false, {7, 7}, 0}, {{8, 1}, true, {8, 1}, -200}, {{14, 8}, true, {0, 0}, 0}},
};

// The same game in the released version 1, less its checksum.
static const uint8_t BODY[] = {0xf5, 'G',  1,    0x22, 15, 9, 32,   0,    7,    0,
                               0,    0,    4,    3,    2,  1, 0xe7, 0x00, 0x28, 0x80,
                               0x38, 0xff, 0x0e, 0xc1, 0,  0, 0,    0};
enum { RECORD_SIZE = sizeof BODY + 4 };

static void seal(uint8_t *record) {
    bytes_put_32(record + sizeof BODY, bytes_checksum(record, sizeof BODY));
}

static void write_record(uint8_t *record) {
    memcpy(record, BODY, sizeof BODY);
    seal(record);
}

TEST(games_keep_the_layouts_of_both_versions) {
    static const uint8_t SECOND[] = {
        0xf5, 'G',  2,    0x22, 15,   9,    50, 0, 7,    0,    0, 0, 4, 3, 2, 1, // the header
        0xef, 0xbe, 0,    0,    0x20, 3,    0,  0, 40,   0x32,                   // the provenance
        0xe7, 0x00, 0x28, 0x88, 0x38, 0xff, // two moves, the second with a branch of two
        0x21, 0,    0x42, 0,    0x63, 0,    5,  0, 0x0e, 0xc1, 0, 0, 0, 0};
    uint8_t stored[RECORD_SIZE];
    uint8_t written[MAX_RECORD_BYTES];
    write_record(stored);
    CHECK_EQ(bytes_checksum((const uint8_t *)"a", 1), 0xe40c292cU);
    PlayedGame game;
    CHECK_EQ(games_decode(stored, RECORD_SIZE, &game), RECORD_SIZE);
    CHECK(game.provenance.nodes == 0 && game.branch_count == 0);
    game.provenance = (Provenance){0xbeef, 800, 40, false, true, 3};
    game.branches[game.branch_count++] = (Branch){1, 2, {{1, 1}, {2, 2}}, {3, 3}, 5};
    for (int round = 0; round < 2; round++) {
        CHECK_EQ(games_encode(&game, written), sizeof SECOND + 4);
        CHECK(memcmp(written, SECOND, sizeof SECOND) == 0);
        CHECK_EQ(games_decode(written, sizeof written, &game), sizeof SECOND + 4);
    }
}

TEST(a_record_that_is_cut_changed_or_illegal_is_no_game) {
    uint8_t record[RECORD_SIZE];
    PlayedGame game;
    for (size_t i = 0; i < RECORD_SIZE; i++) {
        write_record(record);
        CHECK_EQ(games_decode(record, i, &game), 0);
        record[i] ^= 4U;
        CHECK_EQ(games_decode(record, RECORD_SIZE, &game), 0);
    }
    write_record(record);
    record[18] = record[16];
    seal(record);
    CHECK_EQ(games_decode(record, RECORD_SIZE, &game), 0);
}

static void release_store(void *store) {
    games_free(store);
}

TEST(files_of_games_are_read_past_torn_records_but_not_past_later_versions) {
    static GameStore store;
    test_defer(release_store, &store);
    enum { TORN = 21 };
    uint8_t bytes[3 * RECORD_SIZE];
    write_record(bytes);
    write_record(bytes + RECORD_SIZE);
    write_record(bytes + RECORD_SIZE + TORN);
    size_t size = 2 * RECORD_SIZE + TORN;
    Error error;
    CHECK(games_load(&store, run_write_bytes("torn", bytes, size), &error));
    CHECK_EQ(store.count, 2);
    CHECK_EQ(store.skipped, TORN);

    bytes[RECORD_SIZE + TORN + 2] = 3;
    seal(bytes + RECORD_SIZE + TORN);
    CHECK(!games_load(&store, run_write_bytes("later", bytes, size), &error));
    CHECK_CONTAINS(error.text, "format version 3");
    CHECK(!games_load(&store, run_write("text", "h8i9j10\n"), &error));
    CHECK_CONTAINS(error.text, "not a file of self-play games");
    CHECK_EQ(store.count, 2);
}

TEST(a_target_blends_in_later_moves_only_along_the_best_line) {
    float points[MAX_POINTS];
    samples_targets(&GAME, 0.5, points);
    // Black strayed from an even position, so the loss that followed does not count.
    CHECK(fabs(points[2] - 0.5) < 1e-6);
    CHECK(fabs(points[1] - (0.5 / (1 + exp(1)) + 0.5 * 0.5)) < 1e-6);

    PlayedGame game = GAME;
    game.turns[2].best = game.turns[2].played;
    samples_targets(&game, 0.5, points);
    CHECK(fabs(points[2] - 0.25) < 1e-6);
    game.turns[1].score = -29990;
    samples_targets(&game, 0.5, points);
    CHECK(points[1] < 1e-6);
}

static void count_sample(const Sample *sample, void *count) {
    *(int *)count += sample->board->ply > 0;
}

// Black is to move, and wins by f3 and then f5, unless white's last stone is in the way.
static int count_samples(Point last) {
    const Point moves[] = {{2, 2},  {1, 2}, {3, 2},  {5, 7}, {4, 2},  {14, 14}, {5, 5},
                           {0, 14}, {5, 6}, {14, 0}, {7, 4}, {7, 14}, {8, 4},   last};
    PlayedGame game = {.rule = RULE_FREESTYLE, .width = 15, .height = 15};
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        game.turns[game.turn_count++] = (PlayedMove){.played = moves[i], .best = moves[i]};
    game.turns[game.turn_count++] = (PlayedMove){{5, 2}, true, {5, 2}, 29990};
    int count = 0;
    Board *board = sample_board();
    memset(board, 0, sizeof *board);
    samples_walk(&game, sample_patterns(game.rule), board,
                 &(SampleWalk){0, 1, 0, count_sample, &count});
    return count;
}

TEST(a_position_that_fours_win_is_no_sample) {
    CHECK_EQ(count_samples(point_at(14, 7)), 0);
    CHECK_EQ(count_samples(point_at(6, 2)), 1);
}
