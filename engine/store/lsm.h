// A map from keys to values, as a log-structured merge tree: changes gather in memory, are appended
// to the file as a segment, and small segments are merged into larger ones. Failures are kept in
// the file.
#ifndef ENGINE_STORE_LSM_H
#define ENGINE_STORE_LSM_H

#include "engine/store/segment.h"

enum { LSM_MAX_SEGMENTS = 32, LSM_MAX_PENDING = 1 << 15, LSM_PENDING_BYTES = 4 << 20 };

// Writes the value that two of one key make together, and returns its size; 0 if one is malformed.
typedef size_t LsmJoin(const KeyValue *earlier, const KeyValue *later, uint8_t *value);

typedef struct {
    int count;
    Segment segments[LSM_MAX_SEGMENTS]; // the oldest first
} SegmentList;

typedef struct {
    BlockFile file;
    LsmJoin *join;
    SegmentList live, committed;
    int64_t compact_from; // the size of file below which compacting is not tried

    // The changes in memory: in order of key, the offsets of their records in `pending`.
    int pending_count;
    size_t pending_size;
    uint32_t order[LSM_MAX_PENDING];
    uint8_t pending[LSM_PENDING_BYTES];

    uint8_t values[2][SEGMENT_MAX_VALUE];
} Lsm;

// `lsm` is all zeros, and is closed whether or not this fails.
bool lsm_open(Lsm *lsm, const char *path, bool read_only, LsmJoin *join);
void lsm_close(Lsm *lsm);

// Opens the file again if it has changed.
void lsm_refresh(Lsm *lsm);

// Looks the pair's key up, and sets the value, which lasts until the next call.
bool lsm_get(Lsm *lsm, KeyValue *pair);

// Reads nothing from the file: values are joined when they are asked for, or when segments merge.
void lsm_put(Lsm *lsm, const KeyValue *pair);

// Calls `visit` with each key in order, until it returns false. It may call lsm_get.
typedef bool LsmVisitor(const KeyValue *pair, void *context);
void lsm_each(Lsm *lsm, LsmVisitor *visit, void *context);

// Commits, or after any failure takes all changes back. Rewrites no more than `most_bytes` of older
// segments if it can help it.
bool lsm_commit(Lsm *lsm, int64_t most_bytes, Error *error);

#endif
