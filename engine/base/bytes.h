// Little-endian numbers and the checksum of our binary files.
#ifndef ENGINE_BASE_BYTES_H
#define ENGINE_BASE_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint16_t bytes_get_16(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint32_t bytes_get_32(const uint8_t *bytes) {
    return bytes_get_16(bytes) | (uint32_t)bytes_get_16(bytes + 2) << 16;
}

// These two return the place after the number.
static inline uint8_t *bytes_put_16(uint8_t *bytes, unsigned value) {
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
    return bytes + 2;
}

static inline uint8_t *bytes_put_32(uint8_t *bytes, uint32_t value) {
    return bytes_put_16(bytes_put_16(bytes, value), value >> 16);
}

// FNV-1a, 32 bits.
static inline uint32_t bytes_checksum(const uint8_t *bytes, size_t size) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++)
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): false, for doubles
        hash = (hash ^ bytes[i]) * 16777619U;
    return hash;
}

// Fills `size` bytes of memory with 16-bit numbers.
static inline void bytes_get_numbers(const uint8_t *bytes, void *numbers, size_t size) {
    for (size_t at = 0; at < size; at += 2) {
        uint16_t number = bytes_get_16(bytes + at);
        memcpy((char *)numbers + at, &number, sizeof number);
    }
}

static inline void bytes_put_numbers(uint8_t *bytes, const void *numbers, size_t size) {
    for (size_t at = 0; at < size; at += 2) {
        uint16_t number;
        memcpy(&number, (const char *)numbers + at, sizeof number);
        bytes_put_16(bytes + at, number);
    }
}

#endif
