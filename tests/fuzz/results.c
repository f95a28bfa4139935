// A line of games.jsonl.
#include "tests/fuzz/fuzz.h"
#include "tournaments/records/result.h"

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
        REQUIRE(fuzz_same_position(&copy.record.game.position, &result.record.game.position));
        text_free(&text);
    }
    free(line);
    return 0;
}
