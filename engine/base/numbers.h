// Small arithmetic that C lacks.
#ifndef ENGINE_BASE_NUMBERS_H
#define ENGINE_BASE_NUMBERS_H

#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline int64_t min_int64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// The places of the lowest and the highest set bit, which must exist.
static inline int lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

#endif
