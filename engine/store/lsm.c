#include "engine/store/lsm.h"

#include <stdlib.h>

// A segment is merged with all newer ones unless it is more than RATIO times their size. So a byte
// is rewritten about log n times, and there are about log n segments.
enum { RATIO = 2 };

// The file is compacted when more than half of it, and more than this, is out of date.
enum { MIN_WASTE_BYTES = 1 << 20 };

enum { AT_HEIGHT = BLOCK_PLACE_BYTES, AT_BYTES = AT_HEIGHT + 1, SEGMENT_BYTES = AT_BYTES + 8 };

// In memory a record is this, the key and the value.
typedef struct {
    uint32_t key_size, value_size;
    bool replaces;
} PendingHead;

static KeyValue pending_at(const Lsm *lsm, int index) {
    const uint8_t *at = lsm->pending + lsm->order[index];
    PendingHead head;
    memcpy(&head, at, sizeof head);
    at += sizeof head;
    return (KeyValue){at, at + head.key_size, head.key_size, head.value_size, head.replaces};
}

// Whether the key is in memory, and where it stands or belongs.
static bool find_pending(const Lsm *lsm, const KeyValue *pair, int *index) {
    *index = 0;
    for (int end = lsm->pending_count; *index < end;) {
        int middle = (*index + end) / 2;
        KeyValue other = pending_at(lsm, middle);
        int order = segment_compare(&other, pair);
        if (order == 0) {
            *index = middle;
            return true;
        }
        if (order < 0)
            *index = middle + 1;
        else
            end = middle;
    }
    return false;
}

// Lays a later value over `sum`, whose value then lies in the map's own memory.
static void overlay(Lsm *lsm, KeyValue *sum, const KeyValue *later) {
    uint8_t *value = lsm->values[sum->value == lsm->values[0]];
    if (later->replaces || sum->value_size == 0) {
        memcpy(value, later->value, later->value_size);
        sum->value_size = later->value_size;
    } else {
        sum->value_size = lsm->join(sum, later, value);
        if (sum->value_size == 0)
            blocks_fail_damaged(&lsm->file, "a value is malformed");
    }
    sum->value = value;
    sum->replaces |= later->replaces;
}

bool lsm_get(Lsm *lsm, KeyValue *pair) {
    *pair = (KeyValue){.key = pair->key, .key_size = pair->key_size};
    KeyValue part = *pair;
    for (int i = 0; i < lsm->live.count; i++)
        if (segment_find(&lsm->file, &lsm->live.segments[i], &part))
            overlay(lsm, pair, &part);
    int index = 0;
    if (find_pending(lsm, pair, &index)) {
        part = pending_at(lsm, index);
        overlay(lsm, pair, &part);
    }
    return pair->value_size > 0 && !lsm->file.failed;
}

// One of the sequences that are merged: a segment, or what is in memory.
typedef struct {
    SegmentStream stream;
    int pending_index;
    KeyValue pair;
    bool has_pair, is_least;
} MergeSource;

static void advance(Lsm *lsm, MergeSource *source) {
    if (source->stream.file) {
        source->has_pair = segment_next(&source->stream, &source->pair);
        return;
    }
    source->has_pair = source->pending_index < lsm->pending_count;
    if (source->has_pair)
        source->pair = pending_at(lsm, source->pending_index++);
}

// Joins the values of the least key that any source is at.
static bool take_least(Lsm *lsm, MergeSource *sources, int count, KeyValue *sum) {
    int first = -1;
    for (int i = 0; i < count; i++) {
        int order = -1;
        if (sources[i].has_pair && first >= 0)
            order = segment_compare(&sources[i].pair, &sources[first].pair);
        sources[i].is_least = sources[i].has_pair && order <= 0;
        if (sources[i].has_pair && order < 0)
            first = i;
    }
    if (first < 0)
        return false;
    *sum = sources[first].pair;
    for (int i = 0; i < count; i++) {
        sources[i].is_least &= i >= first;
        if (sources[i].is_least && i > first)
            overlay(lsm, sum, &sources[i].pair);
    }
    return !lsm->file.failed;
}

// Visits what the segments from `first` on and the memory hold together. With `first` 0 nothing
// lies below, so deleted keys are left out.
static void merge(Lsm *lsm, int first, LsmVisitor *visit, void *context) {
    int count = lsm->live.count - first + 1;
    MergeSource *sources = calloc((size_t)count, sizeof *sources);
    if (!sources) {
        blocks_fail_memory(&lsm->file);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (i < count - 1) {
            sources[i].stream.file = &lsm->file;
            sources[i].stream.segment = lsm->live.segments[first + i];
        }
        advance(lsm, &sources[i]);
    }
    KeyValue sum;
    while (take_least(lsm, sources, count, &sum)) {
        if ((first > 0 || sum.value_size > 0) && !visit(&sum, context))
            break;
        for (int i = 0; i < count; i++)
            if (sources[i].is_least)
                advance(lsm, &sources[i]);
    }
    for (int i = 0; i < count; i++)
        segment_free(&sources[i].stream);
    free(sources);
}

void lsm_each(Lsm *lsm, LsmVisitor *visit, void *context) {
    merge(lsm, 0, visit, context);
}

static bool add_to_segment(const KeyValue *pair, void *context) {
    SegmentStream *stream = context;
    segment_add(stream, pair);
    return !stream->file->failed;
}

// Writes the merge as one segment, and returns the list in which that takes the place of its parts.
static SegmentList merge_into(Lsm *lsm, int first, BlockFile *file) {
    SegmentStream stream = {.file = file};
    merge(lsm, first, add_to_segment, &stream);
    segment_finish(&stream);
    segment_free(&stream);
    SegmentList list = lsm->live;
    list.segments[first] = stream.segment;
    list.count = first + (stream.segment.height > 0);
    return list;
}

static int first_to_merge(const Lsm *lsm, int64_t most_bytes) {
    const SegmentList *list = &lsm->live;
    int first = list->count;
    int64_t newer = (int64_t)lsm->pending_size;
    for (int i = list->count - 1; i >= 0; i--) {
        int64_t bytes = list->segments[i].bytes;
        if (bytes <= RATIO * newer && bytes + newer <= most_bytes)
            first = i;
        newer += bytes;
    }
    if (first == LSM_MAX_SEGMENTS)
        return most_bytes < INT64_MAX ? first_to_merge(lsm, INT64_MAX) : first - 1;
    return first;
}

static void write_pending(Lsm *lsm, int64_t most_bytes) {
    lsm->live = merge_into(lsm, first_to_merge(lsm, most_bytes), &lsm->file);
    lsm->pending_count = 0;
    lsm->pending_size = 0;
}

void lsm_put(Lsm *lsm, const KeyValue *pair) {
    if (lsm->file.read_only)
        blocks_fail(&lsm->file, "%s is open only for reading", lsm->file.path);
    // A long import merges seldom, and many segments at a time.
    if (lsm->pending_count == LSM_MAX_PENDING ||
        lsm->pending_size + sizeof(PendingHead) + SEGMENT_MAX_KEY + SEGMENT_MAX_VALUE >
            LSM_PENDING_BYTES)
        write_pending(lsm, 0);
    KeyValue sum = *pair;
    int index = 0;
    if (find_pending(lsm, pair, &index)) {
        sum = pending_at(lsm, index);
        overlay(lsm, &sum, pair);
    } else {
        memmove(&lsm->order[index + 1], &lsm->order[index],
                (size_t)(lsm->pending_count++ - index) * sizeof *lsm->order);
    }
    PendingHead head = {(uint32_t)sum.key_size, (uint32_t)sum.value_size, sum.replaces};
    uint8_t *at = lsm->pending + lsm->pending_size;
    memcpy(at, &head, sizeof head);
    memcpy(at + sizeof head, sum.key, sum.key_size);
    memcpy(at + sizeof head + sum.key_size, sum.value, sum.value_size);
    lsm->order[index] = (uint32_t)lsm->pending_size;
    lsm->pending_size += sizeof head + sum.key_size + sum.value_size;
}

static bool write_commit(BlockFile *file, const SegmentList *list) {
    uint8_t bytes[LSM_MAX_SEGMENTS * SEGMENT_BYTES + BLOCK_TRAILER_BYTES];
    uint8_t *at = bytes;
    for (int i = 0; i < list->count; i++) {
        at = blocks_put_place(at, list->segments[i].root);
        *at++ = (uint8_t)list->segments[i].height;
        at = blocks_put_64(at, (uint64_t)list->segments[i].bytes);
    }
    return blocks_commit(file, bytes, (size_t)(at - bytes));
}

static bool read_commit(BlockFile *file, SegmentList *list) {
    list->count = 0;
    if (file->commit.end == 0)
        return true;
    const uint8_t *at = blocks_read(file, file->commit);
    size_t count = file->commit.size / SEGMENT_BYTES;
    if (!at || count > LSM_MAX_SEGMENTS || file->commit.size % SEGMENT_BYTES != 0)
        return blocks_fail_damaged(file, "its last commit is malformed");
    for (; count > 0; count--, at += SEGMENT_BYTES) {
        Segment segment = {blocks_get_place(at), at[AT_HEIGHT],
                           (int64_t)blocks_get_64(at + AT_BYTES)};
        if (segment.height > SEGMENT_MAX_HEIGHT || segment.bytes < 0 || segment.bytes > file->size)
            return blocks_fail_damaged(file, "its last commit is malformed");
        list->segments[list->count++] = segment;
    }
    return true;
}

// All is committed already, so a failure here costs only room, and is tried again much later.
static void compact(Lsm *lsm, int64_t most_bytes) {
    int64_t bytes = 0;
    for (int i = 0; i < lsm->live.count; i++)
        bytes += lsm->live.segments[i].bytes;
    int64_t size = lsm->file.size;
    if (size - bytes <= bytes || size - bytes <= MIN_WASTE_BYTES || size < lsm->compact_from ||
        bytes > most_bytes)
        return;
    BlockFile draft;
    SegmentList list = {0};
    if (blocks_open_draft(&draft, &lsm->file))
        list = merge_into(lsm, 0, &draft);
    draft.failed |= lsm->file.failed;
    write_commit(&draft, &list);
    bool replaced = blocks_replace(&lsm->file, &draft);
    if (replaced)
        lsm->live = lsm->committed = list;
    lsm->compact_from = replaced ? 0 : 2 * size;
}

static void roll_back(Lsm *lsm) {
    lsm->pending_count = 0;
    lsm->pending_size = 0;
    lsm->live = lsm->committed;
    blocks_roll_back(&lsm->file);
}

bool lsm_commit(Lsm *lsm, int64_t most_bytes, Error *error) {
    BlockFile *file = &lsm->file;
    bool has_changes = lsm->pending_count > 0;
    if (has_changes) {
        write_pending(lsm, most_bytes);
        write_commit(file, &lsm->live);
    }
    if (file->failed) {
        error_set(error, "%s", file->error.text);
        roll_back(lsm);
        return false;
    }
    lsm->committed = lsm->live;
    if (has_changes)
        compact(lsm, most_bytes);
    return true;
}

bool lsm_open(Lsm *lsm, const char *path, bool read_only, LsmJoin *join) {
    lsm->join = join;
    bool opened = blocks_open(&lsm->file, path, read_only) && read_commit(&lsm->file, &lsm->live);
    lsm->committed = lsm->live;
    return opened;
}

void lsm_close(Lsm *lsm) {
    if (lsm->pending_count > 0)
        roll_back(lsm);
    blocks_close(&lsm->file);
}

void lsm_refresh(Lsm *lsm) {
    if (!lsm->file.read_only || !blocks_is_stale(&lsm->file))
        return;
    BlockFile file;
    SegmentList list;
    if (blocks_open(&file, lsm->file.path, true) && read_commit(&file, &list)) {
        blocks_close(&lsm->file);
        lsm->file = file;
        lsm->live = lsm->committed = list;
    } else {
        blocks_fail(&lsm->file, "%s", file.error.text);
        blocks_close(&file);
    }
}
