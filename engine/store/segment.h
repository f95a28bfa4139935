// A segment: keys and values in ascending order, as a B-tree of blocks that is written once.
#ifndef ENGINE_STORE_SEGMENT_H
#define ENGINE_STORE_SEGMENT_H

#include "engine/game/canonical.h"
#include "engine/store/blocks.h"

enum { SEGMENT_MAX_KEY = CANONICAL_MAX_BYTES, SEGMENT_MAX_VALUE = 120000, SEGMENT_MAX_HEIGHT = 24 };

typedef struct {
    const uint8_t *key, *value;
    size_t key_size, value_size; // no value at all deletes the key
    bool replaces;               // else it is joined to the key's older value
} KeyValue;

typedef struct {
    BlockPlace root;
    int height;    // 1 if the root is a leaf; 0 for no keys
    int64_t bytes; // in all its blocks
} Segment;

// Orders keys as memcmp does, with a beginning before the whole.
int segment_compare(const KeyValue *a, const KeyValue *b);

// Looks the pair's key up, and sets the rest. The value lasts until the file is read again.
bool segment_find(BlockFile *file, const Segment *segment, KeyValue *pair);

// The block in hand at one level of the tree, and its latest key.
typedef struct {
    uint8_t *bytes;
    size_t size, at;
    uint8_t key[SEGMENT_MAX_KEY];
    size_t key_size;
} SegmentLevel;

// A segment that is being read in order, or written. Start with the file and, to read, the segment.
typedef struct {
    BlockFile *file;
    Segment segment;
    SegmentLevel levels[SEGMENT_MAX_HEIGHT]; // the leaf first
} SegmentStream;

// False at the end, and on failure. The pair lasts until the next call.
bool segment_next(SegmentStream *stream, KeyValue *pair);

// Keys must ascend. After segment_finish the stream's segment is in the file.
void segment_add(SegmentStream *stream, const KeyValue *pair);
void segment_finish(SegmentStream *stream);

void segment_free(SegmentStream *stream);

#endif
