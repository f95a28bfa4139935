#include "engine/game/canonical.h"

#include "engine/base/numbers.h"
#include "engine/base/random.h"

#include <string.h>

// A stone's first byte holds its kind above its column.
enum { COLUMNS = 32, FIRST_BYTES = (DEAD + 1) * COLUMNS, HALF = 64 };

typedef struct {
    int count;
    Point points[MAX_POINTS];
    uint8_t kinds[MAX_POINTS];
} StoneList;

static void list_stones(const Position *position, StoneList *list) {
    list->count = 0;
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            if (position->stones[y][x] == EMPTY)
                continue;
            list->points[list->count] = point_at(x, y);
            list->kinds[list->count++] = position->stones[y][x];
        }
    }
}

// Sorts the stones by entering them into sets of bits.
static void write_image(const Position *position, const StoneList *list, int symmetry,
                        uint8_t *bytes) {
    uint32_t rows[FIRST_BYTES] = {0};
    uint64_t used[FIRST_BYTES / HALF] = {0};
    for (int i = 0; i < list->count; i++) {
        Point point = point_transform(list->points[i], symmetry, position->width, position->height);
        int first = list->kinds[i] * COLUMNS + point.x;
        rows[first] |= 1U << point.y;
        used[first / HALF] |= (uint64_t)1 << first % HALF;
    }
    for (int half = 0; half < COUNT(used); half++) {
        for (uint64_t firsts = used[half]; firsts; firsts &= firsts - 1) {
            int first = half * HALF + lowest_bit(firsts);
            for (uint32_t ys = rows[first]; ys; ys &= ys - 1) {
                *bytes++ = (uint8_t)first;
                *bytes++ = (uint8_t)lowest_bit(ys);
            }
        }
    }
}

void canonical_key(const Position *position, CanonicalKey *key) {
    StoneList list;
    list_stones(position, &list);
    const uint8_t head[CANONICAL_HEAD_BYTES] = {
        (uint8_t)position->rule,    (uint8_t)position->width, (uint8_t)position->height,
        (uint8_t)(list.count >> 8), (uint8_t)list.count,      (uint8_t)position->to_move};
    memcpy(key->bytes, head, sizeof head);
    uint8_t *least = key->bytes + sizeof head;
    size_t size = 2 * (size_t)list.count;
    key->size = sizeof head + size;
    key->symmetry = 0;
    write_image(position, &list, 0, least);
    for (int symmetry = 1; symmetry < symmetry_count(position); symmetry++) {
        uint8_t image[2 * MAX_POINTS];
        write_image(position, &list, symmetry, image);
        if (memcmp(image, least, size) < 0) {
            memcpy(least, image, size);
            key->symmetry = symmetry;
        }
    }
}

bool canonical_equal(const CanonicalKey *a, const CanonicalKey *b) {
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

uint64_t canonical_hash(const CanonicalKey *key) {
    uint64_t hash = key->size;
    for (size_t i = 0; i < key->size; i += 2)
        hash = random_mix(hash + (uint64_t)(key->bytes[i] << 8 | key->bytes[i + 1]));
    return hash;
}

static bool is_side(int length) {
    return length >= MIN_SIDE && length <= MAX_SIDE;
}

bool canonical_position(const uint8_t *bytes, size_t size, Position *position) {
    if (size < CANONICAL_HEAD_BYTES || bytes[0] >= RULE_COUNT || !is_side(bytes[1]) ||
        !is_side(bytes[2]) || bytes[5] > WHITE ||
        size != CANONICAL_HEAD_BYTES + 2 * (size_t)(bytes[3] << 8 | bytes[4]))
        return false;
    position_init(position, (Rule)bytes[0], bytes[1], bytes[2]);
    position->to_move = (Stone)bytes[5];
    for (size_t i = CANONICAL_HEAD_BYTES; i < size; i += 2) {
        int kind = bytes[i] / COLUMNS;
        Point point = point_at(bytes[i] % COLUMNS, bytes[i + 1]);
        if (kind == EMPTY || kind > DEAD || position_at(position, point) != EMPTY)
            return false;
        position_set(position, point, (Stone)kind);
    }
    return true;
}

int symmetry_count(const Position *position) {
    return position->width == position->height ? SYMMETRY_COUNT : SYMMETRY_COUNT / 2;
}

int symmetry_inverse(int symmetry) {
    // The two quarter turns undo each other, and the rest themselves.
    return symmetry == 5 || symmetry == 6 ? symmetry ^ 3 : symmetry;
}

bool symmetry_keeps(const Position *position, int symmetry) {
    Position image;
    position_transform(position, symmetry, &image);
    bool same = image.width == position->width;
    for (int y = 0; same && y < image.height; y++)
        same = memcmp(image.stones[y], position->stones[y], (size_t)image.width) == 0;
    return same;
}

void position_transform(const Position *position, int symmetry, Position *image) {
    int width = position->width;
    int height = position->height;
    bool turns = symmetry & 4;
    position_init(image, position->rule, turns ? height : width, turns ? width : height);
    image->to_move = position->to_move;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            position_set(image, point_transform(point_at(x, y), symmetry, width, height),
                         (Stone)position->stones[y][x]);
}
