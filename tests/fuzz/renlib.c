#include "tests/fuzz/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_trees("a.lib", data, size);
    return 0;
}
