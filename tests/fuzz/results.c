// A line of games.jsonl or iterations.jsonl, or one that an engine writes.
#include "tests/fuzz/fuzz.h"
#include "tournaments/records/result.h"
#include "tournaments/referee/remarks.h"
#include "tournaments/tune/tuning.h"

static void read_as_remark(const char *line) {
    static const EngineSpec SPEC = {.options = {"key=value", "empty="}, .option_count = 2};
    MoveReport report = {0, 0};
    remark_read_report(line, &report);
    REQUIRE(abs(report.score) <= SCORE_OF_WIN && report.depth >= 0);
    const char *complaint = remark_complaint(line, &SPEC);
    REQUIRE(!complaint || *complaint);
}

static void read_as_iteration(const char *line) {
    static const Spsa SPSA = {
        .parameters = {{"x", 5, 0, 9, 1, false}}, .count = 1, .iterations = 9};
    Tuning *tuning = tuning_create(&SPSA);
    Error error;
    if (tuning && tuning_read_line(line, tuning, &error))
        REQUIRE(tuning->finished.count == 1 && tuning->values[0] >= 0 && tuning->values[0] <= 9);
    tuning_destroy(tuning);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *line = fuzz_string(data, size);
    const RunHeading defaults = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    GameResult result;
    Error error;
    if (result_read(line, &defaults, &result, &error)) {
        Text text = {0};
        result_write(&text, &result);
        GameResult copy;
        REQUIRE(result_read(text_string(&text), &defaults, &copy, &error));
        REQUIRE(copy.game == result.game && copy.reason == result.reason);
        REQUIRE(memcmp(copy.reports, result.reports, sizeof copy.reports) == 0);
        REQUIRE(fuzz_same_position(&copy.record.game.position, &result.record.game.position));
        text_free(&text);
    }
    read_as_remark(line);
    read_as_iteration(line);
    free(line);
    return 0;
}
