// Seeded random numbers (SplitMix64), the same on every platform.
#ifndef ENGINE_BASE_RANDOM_H
#define ENGINE_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; // any value is a good seed
} Random;

// Scrambles a number so that neighbouring inputs give unrelated outputs.
static inline uint64_t random_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return random_mix(random->state);
}

// From 0 to limit - 1.
static inline int random_below(Random *random, int limit) {
    return (int)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

// From 0 up to, but not including, 1.
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) / 9007199254740992.0;
}

#endif
