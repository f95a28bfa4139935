// A hash table from well-mixed 64-bit keys to numbers.
#ifndef TOURNAMENTS_RECORDS_KEYMAP_H
#define TOURNAMENTS_RECORDS_KEYMAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// All zeros is empty.
typedef struct {
    struct KeyMapSlot *slots;
    size_t capacity, count;
} KeyMap;

void keymap_free(KeyMap *map);

// 0 for a key that is not there.
uint32_t keymap_get(const KeyMap *map, uint64_t key);

// `value` is not 0. False when out of memory.
bool keymap_set(KeyMap *map, uint64_t key, uint32_t value);

// A key for a string, which goes on from another key.
uint64_t keymap_hash_text(uint64_t key, const char *text);

#endif
