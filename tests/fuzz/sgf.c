#include "engine/formats/sgf.h"
#include "tests/fuzz/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_games("game.sgf", sgf_write, data, size);
    fuzz_trees("game.sgf", data, size);
    return 0;
}
