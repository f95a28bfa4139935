#include "tests/fuzz/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_trees("a.txt", data, size);
    return 0;
}
