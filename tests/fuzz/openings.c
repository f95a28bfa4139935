#include "tests/fuzz/fuzz.h"
#include "tournaments/openings/suite.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    RecordOptions options = fuzz_options(size);
    Suite suite = {0};
    position_init(&suite.board, options.rule, options.width, options.height);
    Error error;
    bool is_read = suite_parse(&suite, text, size % 4 ? NOTATION_EITHER : NOTATION_POS, &error);
    REQUIRE(!is_read || suite.count > 0);
    for (size_t i = 0; is_read && i < suite.count; i++) {
        Game game;
        game_init_from(&game, &suite.board);
        suite_play(&suite, i, (int64_t)(size + i), &game);
        REQUIRE(game.status == STATUS_PLAYING);
    }
    suite_free(&suite);
    free(text);
    return 0;
}
