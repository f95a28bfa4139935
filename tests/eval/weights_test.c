#include "eval/builtin.h"
#include "eval/bytes.h"
#include "tests/eval/fixtures.h"
#include "tests/support/run.h"

static uint8_t *builtin_bytes(void) {
    uint8_t *bytes = fixture_memory(WEIGHTS_FILE_BYTES + 1);
    weights_encode(fixture_builtin_weights(), bytes);
    return bytes;
}

// A change of size or layout needs a new version and a reader for this one.
TEST(weights_keep_the_layout_of_version_2) {
    CHECK_EQ(WEIGHTS_FILE_BYTES, 530910);
    CHECK_EQ(BUILTIN_WEIGHTS_SIZE, WEIGHTS_FILE_BYTES);
    CHECK(memcmp(builtin_bytes(), BUILTIN_WEIGHTS, WEIGHTS_FILE_BYTES) == 0);
    CHECK(memcmp(BUILTIN_WEIGHTS, "FIVEFOLD-NET\2\0\0\0", 16) == 0);
}

TEST(weights_of_version_1_open_whole_with_the_usual_doubts) {
    enum { FILE_BYTES = 530778, BODY_BYTES = FILE_BYTES - WEIGHTS_HEADER_BYTES };
    Weights *expected = fixture_builtin_weights();
    expected->output_bias[OUTPUT_VALUE] = 77;
    for (int out = OUTPUT_FALL; out <= OUTPUT_RISE; out++) {
        memset(expected->outputs[out], 0, sizeof expected->outputs[out]);
        expected->output_bias[out] = 0;
    }
    uint8_t *bytes = builtin_bytes();
    bytes_put_16(bytes + FILE_BYTES - 2, 77);
    bytes_put_32(bytes + 12, 1);
    bytes_put_32(bytes + 16, BODY_BYTES);
    bytes_put_32(bytes + 20, bytes_checksum(bytes + WEIGHTS_HEADER_BYTES, BODY_BYTES));
    Weights *weights = fixture_builtin_weights();
    CHECK(weights_decode(bytes, FILE_BYTES, weights, NULL));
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
    bytes[12] = 3;
    check_refused(bytes, WEIGHTS_FILE_BYTES, "format version 3");
}

static const char *first_score(const char *output) {
    const char *score = strstr(output, "score ");
    CHECK(score);
    return run_format("%.*s", (int)strcspn(score, "n"), score);
}

TEST(the_engine_plays_by_other_weights_and_keeps_its_own_after_bad_ones) {
    Weights *weights = fixture_builtin_weights();
    weights->output_bias[OUTPUT_VALUE] += 2 * UNIT;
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
