#include "tests/fuzz/fuzz.h"
#include "tournaments/openings/book.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    RecordOptions options = fuzz_options(size);
    Book book = {0};
    position_init(&book.board, options.rule, options.width, options.height);
    Error error;
    bool is_read = book_parse(&book, text, size % 4 ? NOTATION_EITHER : NOTATION_POS, &error);
    REQUIRE(!is_read || book.count > 0);
    for (size_t i = 0; is_read && i < book.count; i++) {
        Game game;
        game_init_from(&game, &book.board);
        book_play(&book, i, (int64_t)(size + i), &game);
        REQUIRE(game.status == STATUS_PLAYING);
    }
    book_free(&book);
    free(text);
    return 0;
}
