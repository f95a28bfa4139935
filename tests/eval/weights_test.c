#include "engine/base/bytes.h"
#include "eval/train/parameters.h"
#include "tests/eval/fixtures.h"
#include "tests/support/run.h"
#include "tests/support/samples.h"

#include <stdlib.h>

static uint8_t *builtin_bytes(void) {
    uint8_t *bytes = fixture_memory(WEIGHTS_FILE_BYTES + 1);
    weights_encode(fixture_builtin_weights(), bytes);
    return bytes;
}

static int64_t size_of_column(const int16_t *weights, int inputs, int output) {
    int64_t size = 0;
    for (int in = 0; in < inputs; in++)
        size += abs(weights[in / 2 * 2 * HIDDEN + 2 * output + in % 2]);
    return size;
}

// Every parameter is as large as it can be, and of one sign.
TEST(no_weights_that_the_trainer_writes_can_overflow_a_dense_layer) {
    Parameters *model = fixture_memory(sizeof *model);
    Weights *weights = fixture_memory(sizeof *weights);
    for (int i = 0; i < PARAMETER_COUNT; i++)
        model->all[i] = 100;
    parameters_constrain(model);
    parameters_export(model, weights);
    const Head *head = &weights->heads[HEAD_COUNT - 1];
    CHECK(size_of_column((const int16_t *)&head->first[1], HEAD_INPUTS, 1) *
              (UINT16_MAX >> SUM_SHIFT) <=
          INT32_MAX);
    CHECK(size_of_column((const int16_t *)&head->second, FIRST_UNITS, 1) * MAX_HIDDEN <= INT32_MAX);
    for (int part = 0; part < MIX_COUNT; part++)
        CHECK(size_of_column((const int16_t *)&head->mix[part][1], FIRST_UNITS, 1) * MAX_HIDDEN <=
              INT32_MAX);
    int line = weights->shapes[1][SHAPE_ROWS - 1][0] + weights->kinds[0][1][1][0];
    int quadrant = weights->quadrants[1][0] + QUADRANT_FLANKS * weights->flanks[0][0][0];
    CHECK_EQ(weights->quadrants[1][0], INT8_MAX);
    CHECK(DIRECTION_COUNT * line + QUADRANT_COUNT * quadrant <= INT16_MAX);
}

// A change of size or layout needs a new version and a reader for this one.
TEST(weights_keep_the_layout_of_version_5) {
    CHECK_EQ(WEIGHTS_FILE_BYTES, 1677152);
    const uint8_t *bytes = builtin_bytes();
    CHECK(memcmp(bytes, "FIVEFOLD-NET\5\0\0\0", 16) == 0);
    Weights *weights = fixture_memory(sizeof *weights);
    CHECK(weights_decode(bytes, WEIGHTS_FILE_BYTES, weights, NULL));
    CHECK(memcmp(weights, fixture_builtin_weights(), sizeof *weights) == 0);
}

// A file of an earlier version, full of seeded numbers.
static Weights *open_old_weights(uint32_t version, uint32_t body_size) {
    Random random = {version};
    uint8_t *bytes = builtin_bytes();
    uint8_t *body = bytes + WEIGHTS_HEADER_BYTES;
    for (uint32_t at = 0; at < body_size; at += 2)
        bytes_put_16(body + at, (uint16_t)(random_below(&random, 301) - 150));
    bytes_put_32(bytes + 12, version);
    bytes_put_32(bytes + 16, body_size);
    bytes_put_32(bytes + 20, bytes_checksum(body, body_size));
    Weights *weights = fixture_builtin_weights();
    CHECK(weights_decode(bytes, WEIGHTS_HEADER_BYTES + body_size, weights, NULL));
    return weights;
}

// Mixes all that the weights say in the course of one game, under every rule.
static uint32_t digest_opinions(const Weights *weights) {
    Evaluator *evaluator = fixture_evaluator();
    Board *board = sample_board();
    uint32_t digest = 0;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        Position position = sample_from_moves((Rule)rule, "h8");
        board_init(board, sample_patterns((Rule)rule), &position);
        evaluator_init(evaluator, fixture_network(weights, (Rule)rule, kernels_choose()), board);
        for (int i = 0; i < 8; i++) {
            Cell cell = cell_at(point_at(3 + i / 2, i % 2 ? 4 : 8 + i / 2));
            int32_t score = 0;
            evaluator_full_policy(evaluator, board, &cell, 1, &score);
            Eval said = evaluator_evaluate(evaluator, board);
            digest = digest * 31 + (uint32_t)(score + 7 * said.value + said.down * 17 + said.up);
            board_play(board, cell);
        }
    }
    return digest;
}

// The digests are those that release 1.0.0 gave.
TEST(weights_of_earlier_versions_judge_as_they_did) {
    CHECK_EQ(digest_opinions(open_old_weights(1, 530754)), 80393367);
    CHECK_EQ(digest_opinions(open_old_weights(2, 530886)), 2122842782);
    CHECK_EQ(digest_opinions(open_old_weights(3, 1127296)), 3234848880);
}

TEST(weights_of_version_4_lack_only_the_quadrants) {
    enum { BODY_SIZE = 1459400 };
    uint8_t *bytes = builtin_bytes();
    bytes_put_32(bytes + 12, 4);
    bytes_put_32(bytes + 16, BODY_SIZE);
    bytes_put_32(bytes + 20, bytes_checksum(bytes + WEIGHTS_HEADER_BYTES, BODY_SIZE));
    Weights *weights = fixture_builtin_weights();
    Weights *expected = fixture_builtin_weights();
    memset(expected->quadrants, 0, sizeof expected->quadrants);
    CHECK(weights_decode(bytes, WEIGHTS_HEADER_BYTES + BODY_SIZE, weights, NULL));
    CHECK(memcmp(weights, expected, sizeof *weights) == 0);
}

static void check_refused(const uint8_t *bytes, size_t size, const char *cause) {
    Weights *weights = fixture_memory(2 * sizeof *weights);
    Error error;
    CHECK(!weights_decode(bytes, size, weights, &error));
    CHECK_CONTAINS(error.text, cause);
    CHECK(memcmp(&weights[0], &weights[1], sizeof *weights) == 0);
}

TEST(damaged_and_foreign_weights_are_refused_by_name) {
    uint8_t *bytes = builtin_bytes();
    check_refused(bytes, 0, "not a Fivefold weights file");
    check_refused(bytes + 1, WEIGHTS_FILE_BYTES, "not a Fivefold weights file");
    check_refused(bytes, WEIGHTS_FILE_BYTES - 1, "the size is wrong");
    check_refused(bytes, WEIGHTS_FILE_BYTES + 1, "the size is wrong");
    bytes[WEIGHTS_FILE_BYTES / 2] ^= 1U;
    check_refused(bytes, WEIGHTS_FILE_BYTES, "the checksum is wrong");
    bytes[WEIGHTS_HEADER_BYTES] = 99;
    bytes_put_32(bytes + 20, bytes_checksum(bytes + WEIGHTS_HEADER_BYTES,
                                            WEIGHTS_FILE_BYTES - WEIGHTS_HEADER_BYTES));
    check_refused(bytes, WEIGHTS_FILE_BYTES, "another network: 99 channels");
    bytes[12] = 6;
    check_refused(bytes, WEIGHTS_FILE_BYTES, "format version 6");
}

static const char *first_score(const char *output) {
    const char *score = strstr(output, "score ");
    CHECK(score);
    return run_format("%.*s", (int)strcspn(score, "n"), score);
}

TEST(the_engine_plays_by_other_weights_and_keeps_its_own_after_bad_ones) {
    Weights *weights = fixture_builtin_weights();
    for (int i = 0; i < HEAD_COUNT; i++)
        weights->heads[i].output_bias[OUTPUT_VALUE] += 2 * UNIT;
    CHECK(weights_save(run_path("other.net"), weights, NULL));
    run_write("bad.net", "FIVEFOLD-NET and then some text");
    const char *own = RUN_WITH_INPUT("START 15\nINFO max_depth 1\nTURN 3,3\n", "fivefold").output;
    const char *other =
        RUN_WITH_INPUT("START 15\nINFO max_depth 1\nINFO weights other.net\nTURN 3,3\n", "fivefold")
            .output;
    const char *bad =
        RUN_WITH_INPUT("START 15\nINFO max_depth 1\nINFO weights bad.net\nTURN 3,3\n", "fivefold")
            .output;
    CHECK(strcmp(first_score(own), first_score(other)) != 0);
    CHECK_CONTAINS(bad, "bad.net: weights of format version");
    CHECK_TEXT(first_score(bad), first_score(own));
}
