#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_string(data, size);
    Position position;
    if (notation_read_board(text, &position, NULL)) {
        char written[BOARD_TEXT_SIZE];
        Position copy;
        REQUIRE(notation_read_board(notation_write_board(written, &position), &copy, NULL));
        REQUIRE(fuzz_same_position(&position, &copy));
    }
    free(text);
    return 0;
}
