// A block holds records: three numbers, the part of the key that differs from the key before, and
// the value. Above the leaves, a record is the last key of a block and the place of that block.
#include "engine/store/segment.h"

#include <stdlib.h>

enum { FULL_BYTES = 4096, MAX_NUMBER_BYTES = 3, MORE = 0x80 };

_Static_assert(FULL_BYTES + 3 * MAX_NUMBER_BYTES + SEGMENT_MAX_KEY + SEGMENT_MAX_VALUE <=
                   BLOCK_MAX_BYTES,
               "any record fits a block that is not yet full");

static size_t common_prefix(const uint8_t *a, size_t a_size, const uint8_t *b, size_t b_size) {
    size_t size = 0;
    while (size < a_size && size < b_size && a[size] == b[size])
        size++;
    return size;
}

int segment_compare(const KeyValue *a, const KeyValue *b) {
    int order = memcmp(a->key, b->key, a->key_size < b->key_size ? a->key_size : b->key_size);
    return order ? order : (a->key_size > b->key_size) - (a->key_size < b->key_size);
}

static uint8_t *put_number(uint8_t *at, size_t number) {
    for (; number >= MORE; number /= MORE)
        *at++ = (uint8_t)(number | MORE);
    *at = (uint8_t)number;
    return at + 1;
}

static size_t get_number(const uint8_t **at) {
    size_t number = 0;
    for (int i = 0; i < MAX_NUMBER_BYTES; i++) {
        uint8_t byte = *(*at)++;
        number |= (size_t)(byte % MORE) << 7 * i;
        if (byte < MORE)
            break;
    }
    return number;
}

// Reads the record at `*at` and steps over it. The key is only its end, after `*shared` bytes. The
// numbers may be read from past `size`, where the trailer lies.
static bool get_record(BlockFile *file, const uint8_t *block, size_t size, size_t *at,
                       size_t *shared, KeyValue *pair) {
    const uint8_t *cursor = block + *at;
    *shared = get_number(&cursor);
    pair->key_size = get_number(&cursor);
    size_t number = get_number(&cursor);
    pair->value_size = number / 2;
    pair->replaces = number % 2;
    *at = (size_t)(cursor - block) + pair->key_size + pair->value_size;
    if (*at > size || *shared + pair->key_size > SEGMENT_MAX_KEY ||
        pair->value_size > SEGMENT_MAX_VALUE) {
        blocks_fail_damaged(file, "a record is too long");
        return false;
    }
    pair->key = cursor;
    pair->value = cursor + pair->key_size;
    return true;
}

static BlockPlace place_in(const KeyValue *pair) {
    return pair->value_size == BLOCK_PLACE_BYTES ? blocks_get_place(pair->value) : (BlockPlace){0};
}

// Finds the first record whose key is not before the wanted one, without putting keys together: one
// that shares more with the key before than the wanted one does is still before it.
static bool seek(BlockFile *file, BlockPlace place, const KeyValue *wanted, KeyValue *record,
                 bool *is_equal) {
    const uint8_t *block = blocks_read(file, place);
    size_t matched = 0;
    size_t shared = 0;
    *is_equal = false;
    for (size_t at = 0; block && at < place.size;) {
        if (!get_record(file, block, place.size, &at, &shared, record))
            return false;
        if (shared < matched)
            return true;
        if (shared > matched)
            continue;
        KeyValue rest = {.key = wanted->key + matched, .key_size = wanted->key_size - matched};
        int order = segment_compare(record, &rest);
        *is_equal = order == 0;
        if (order >= 0)
            return true;
        matched += common_prefix(record->key, record->key_size, rest.key, rest.key_size);
    }
    return false;
}

bool segment_find(BlockFile *file, const Segment *segment, KeyValue *pair) {
    KeyValue record = {0};
    bool is_equal = false;
    for (int level = 0; level < segment->height; level++)
        if (!seek(file, level ? place_in(&record) : segment->root, pair, &record, &is_equal))
            return false;
    pair->value = record.value;
    pair->value_size = record.value_size;
    pair->replaces = record.replaces;
    return is_equal;
}

static bool load(SegmentStream *stream, SegmentLevel *level, BlockPlace place) {
    const uint8_t *block = blocks_read(stream->file, place);
    if (!block)
        return false;
    free(level->bytes);
    level->bytes = malloc(place.size + BLOCK_TRAILER_BYTES);
    if (!level->bytes)
        return blocks_fail_memory(stream->file);
    memcpy(level->bytes, block, place.size + BLOCK_TRAILER_BYTES);
    level->size = place.size;
    level->at = 0;
    return true;
}

static bool next_at(SegmentStream *stream, int height, KeyValue *pair) {
    SegmentLevel *level = &stream->levels[height];
    if (level->at == level->size) {
        bool is_root = height + 1 >= stream->segment.height;
        if (is_root ? level->bytes != NULL : !next_at(stream, height + 1, pair))
            return false;
        if (!load(stream, level, is_root ? stream->segment.root : place_in(pair)))
            return false;
    }
    size_t shared = 0;
    if (!get_record(stream->file, level->bytes, level->size, &level->at, &shared, pair))
        return false;
    KeyValue before = {.key = level->key + shared, .key_size = level->key_size - shared};
    if (shared > level->key_size || segment_compare(&before, pair) >= 0)
        return blocks_fail_damaged(stream->file, "its keys are out of order");
    memcpy(level->key + shared, pair->key, pair->key_size);
    pair->key = level->key;
    pair->key_size = level->key_size = shared + pair->key_size;
    return true;
}

bool segment_next(SegmentStream *stream, KeyValue *pair) {
    return !stream->file->failed && stream->segment.height > 0 && next_at(stream, 0, pair);
}

static void add_at(SegmentStream *stream, int height, const KeyValue *pair);

static void write_block(SegmentStream *stream, int height, bool is_root) {
    SegmentLevel *level = &stream->levels[height];
    BlockPlace place = blocks_append(stream->file, level->bytes, level->size);
    stream->segment.root = place;
    stream->segment.bytes += (int64_t)level->size + BLOCK_TRAILER_BYTES;
    level->size = 0;
    uint8_t value[BLOCK_PLACE_BYTES];
    blocks_put_place(value, place);
    if (!is_root)
        add_at(stream, height + 1,
               &(KeyValue){level->key, value, level->key_size, sizeof value, false});
}

static void add_at(SegmentStream *stream, int height, const KeyValue *pair) {
    SegmentLevel *level = &stream->levels[height];
    if (!level->bytes) {
        level->bytes = malloc(BLOCK_MAX_BYTES + BLOCK_TRAILER_BYTES);
        if (!level->bytes) {
            blocks_fail_memory(stream->file);
            return;
        }
        stream->segment.height = height + 1;
    }
    if (level->size >= FULL_BYTES)
        write_block(stream, height, false);
    size_t shared =
        level->size ? common_prefix(level->key, level->key_size, pair->key, pair->key_size) : 0;
    size_t rest = pair->key_size - shared;
    uint8_t *at = put_number(level->bytes + level->size, shared);
    at = put_number(put_number(at, rest), 2 * pair->value_size + pair->replaces);
    memcpy(at, pair->key + shared, rest);
    memcpy(at + rest, pair->value, pair->value_size);
    level->size = (size_t)(at - level->bytes) + rest + pair->value_size;
    memcpy(level->key + shared, pair->key + shared, rest);
    level->key_size = pair->key_size;
}

void segment_add(SegmentStream *stream, const KeyValue *pair) {
    if (!stream->file->failed)
        add_at(stream, 0, pair);
}

void segment_finish(SegmentStream *stream) {
    for (int height = 0; height < stream->segment.height && !stream->file->failed; height++)
        write_block(stream, height, height + 1 == stream->segment.height);
}

void segment_free(SegmentStream *stream) {
    for (int i = 0; i < SEGMENT_MAX_HEIGHT; i++)
        free(stream->levels[i].bytes);
}
