#include "tournaments/records/keymap.h"

#include "engine/base/random.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

typedef struct KeyMapSlot {
    uint64_t key;
    uint32_t value; // 0 in a free slot
} KeyMapSlot;

void keymap_free(KeyMap *map) {
    free(map->slots);
    *map = (KeyMap){0};
}

// The key's slot, or the free one where it belongs.
static KeyMapSlot *find(const KeyMap *map, uint64_t key) {
    for (size_t i = (size_t)key;; i++) {
        KeyMapSlot *slot = &map->slots[i & (map->capacity - 1)];
        if (slot->value == 0 || slot->key == key)
            return slot;
    }
}

uint32_t keymap_get(const KeyMap *map, uint64_t key) {
    return map->slots ? find(map, key)->value : 0;
}

static bool grow(KeyMap *map) {
    KeyMap larger = {.capacity = map->capacity ? 2 * map->capacity : FIRST_CAPACITY,
                     .count = map->count};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].value != 0)
            *find(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
    return true;
}

bool keymap_set(KeyMap *map, uint64_t key, uint32_t value) {
    if (4 * map->count >= 3 * map->capacity && !grow(map))
        return false;
    KeyMapSlot *slot = find(map, key);
    map->count += slot->value == 0;
    *slot = (KeyMapSlot){key, value};
    return true;
}

uint64_t keymap_hash_text(uint64_t key, const char *text) {
    for (; *text; text++)
        key = random_mix(key + (unsigned char)*text);
    return key;
}
