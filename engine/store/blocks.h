// The database's file: a header, and checksummed blocks that are only ever appended. Some blocks
// are commits, and the last whole one says what the file holds. docs/database.md has the layout.
#ifndef ENGINE_STORE_BLOCKS_H
#define ENGINE_STORE_BLOCKS_H

#include "engine/base/bytes.h"
#include "engine/os/file.h"

enum { BLOCK_MAX_BYTES = 1 << 17, BLOCK_TRAILER_BYTES = 24, BLOCK_PLACE_BYTES = 12 };
enum { BLOCKS_CACHED = 256 };

typedef struct {
    int64_t end; // of the trailer
    size_t size; // without it
} BlockPlace;

typedef struct {
    BlockPlace place;
    uint8_t *bytes;
} CachedBlock;

// The first failure is kept in `error`. After it nothing is read or written until blocks_roll_back.
typedef struct {
    char path[OS_PATH_SIZE];
    FILE *file;
    bool read_only;
    int64_t size;
    int64_t kept_size; // before the piece of work under way
    BlockPlace commit; // the last; all zeros if there is none
    bool is_torn;      // when opened, the file went on past it
    bool failed;
    Error error;
    CachedBlock cache[BLOCKS_CACHED];
} BlockFile;

// For tests; NULL otherwise. Asked before each write, with its size, and each sync, with 1. Unless
// it returns that number, only so many bytes are written, and the disk is full.
extern size_t (*blocks_fault)(size_t size);

bool blocks_is_ours(const char *path);

// These two leave a failure in `file`, which the caller closes in either case.
bool blocks_open(BlockFile *file, const char *path, bool read_only);
bool blocks_open_draft(BlockFile *draft, const BlockFile *file);
void blocks_close(BlockFile *file);

// Closes the draft. If it has not failed and can take the file's place, it does; else it is
// removed.
bool blocks_replace(BlockFile *file, BlockFile *draft);

// Whether the path now has other contents than a reader saw.
bool blocks_is_stale(const BlockFile *file);

// These three return false.
bool blocks_fail(BlockFile *file, const char *format, ...) PRINTF_LIKE(2, 3);
bool blocks_fail_damaged(BlockFile *file, const char *what);
bool blocks_fail_memory(BlockFile *file);

// NULL on failure. The bytes last until the next call.
const uint8_t *blocks_read(BlockFile *file, BlockPlace place);

// `bytes` has room for the trailer after `size`.
BlockPlace blocks_append(BlockFile *file, uint8_t *bytes, size_t size);

// Appends a commit once all before it is on the disk, and returns once it is there itself.
bool blocks_commit(BlockFile *file, uint8_t *bytes, size_t size);

// Removes what was appended since the last commit, and forgets a failure.
void blocks_roll_back(BlockFile *file);

static inline uint64_t blocks_get_64(const uint8_t *bytes) {
    return bytes_get_32(bytes) | (uint64_t)bytes_get_32(bytes + 4) << 32;
}

static inline uint8_t *blocks_put_64(uint8_t *bytes, uint64_t value) {
    return bytes_put_32(bytes_put_32(bytes, (uint32_t)value), (uint32_t)(value >> 32));
}

static inline BlockPlace blocks_get_place(const uint8_t *bytes) {
    return (BlockPlace){(int64_t)blocks_get_64(bytes), bytes_get_32(bytes + 8)};
}

static inline uint8_t *blocks_put_place(uint8_t *bytes, BlockPlace place) {
    return bytes_put_32(blocks_put_64(bytes, (uint64_t)place.end), (uint32_t)place.size);
}

#endif
