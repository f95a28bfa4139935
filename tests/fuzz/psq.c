#include "engine/formats/psq.h"
#include "tests/fuzz/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_games("game.psq", psq_write, data, size);
    fuzz_trees("game.psq", data, size);
    return 0;
}
