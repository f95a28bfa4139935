#include "tests/fuzz/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_games("game.sav", NULL, data, size);
    fuzz_games("game.pos", NULL, data, size);
    return 0;
}
