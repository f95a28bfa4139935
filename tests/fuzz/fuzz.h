// What the libFuzzer targets share. Each .c file here is one target, with seeds in seeds/NAME/.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "engine/formats/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "not so: %s\n", #condition), abort()))

// A terminated copy, which the caller frees.
static inline char *fuzz_string(const uint8_t *data, size_t size) {
    char *text = malloc(size + 1);
    REQUIRE(text);
    memcpy(text, data, size);
    text[size] = '\0';
    return text;
}

// Varies with the input's length, so that the input itself stays a plain file.
static inline RecordOptions fuzz_options(size_t size) {
    return (RecordOptions){.rule = (Rule)(size % RULE_COUNT),
                           .width = size % 3 ? DEFAULT_SIDE : MAX_SIDE,
                           .height = DEFAULT_SIDE,
                           .origin = size % 2 ? ORIGIN_BOTTOM : ORIGIN_TOP,
                           .stops_early = size % 7 == 0,
                           .last_move = 3};
}

static inline bool fuzz_same_position(const Position *a, const Position *b) {
    char first[BOARD_TEXT_SIZE];
    char second[BOARD_TEXT_SIZE];
    return strcmp(notation_write_board(first, a), notation_write_board(second, b)) == 0;
}

#endif
