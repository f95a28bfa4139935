#include "tests/fuzz/games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_trees("games.jsonl", data, size);
    return 0;
}
