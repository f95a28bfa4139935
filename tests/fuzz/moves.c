#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    RecordOptions options = fuzz_options(size);
    Game game;
    game_init(&game, options.rule, options.width, options.height);
    Game copy = game;
    if (notation_read_moves(text, options.origin, &game, NULL)) {
        char written[MOVES_TEXT_SIZE];
        notation_write_moves(written, game.moves, game.move_count, options.height, options.origin);
        REQUIRE(notation_read_moves(written, options.origin, &copy, NULL));
    }
    // After a refusal both are still empty.
    REQUIRE(fuzz_same_position(&game.position, &copy.position));
    free(text);
    return 0;
}
