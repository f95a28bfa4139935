#include "engine/store/blocks.h"

#include "engine/base/numbers.h"
#include "engine/base/random.h"
#include "engine/base/scan.h"
#include "engine/game/canonical.h"
#include "engine/os/disk.h"
#include "engine/os/lock.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

#define MAGIC "FIVEFOLD-DB\n"

enum { VERSION = 1, MAGIC_BYTES = sizeof MAGIC - 1, HEADER_BYTES = 20 };
enum { AT_VERSION = 12, AT_KEY_VERSION = 14, AT_IS_COMPACTED = 15, AT_HEADER_CHECKSUM = 16 };
enum { AT_COMMIT = BLOCK_PLACE_BYTES, AT_CHECKSUM = 20 }; // in a trailer, after the place
enum { WINDOW_BYTES = 8192, MAX_BROKEN_BLOCKS = 1000 };

size_t (*blocks_fault)(size_t size);

bool blocks_fail(BlockFile *file, const char *format, ...) {
    if (file->failed)
        return false;
    file->failed = true;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(file->error.text, sizeof file->error.text, format, arguments);
    va_end(arguments);
    return false;
}

bool blocks_fail_damaged(BlockFile *file, const char *what) {
    return blocks_fail(file, "%s is damaged: %s", file->path, what);
}

bool blocks_fail_memory(BlockFile *file) {
    return blocks_fail(file, "not enough memory for the database %s", file->path);
}

static bool fail_to(BlockFile *file, const char *action) {
    const char *reason = strerror(errno);
    return blocks_fail(file, "cannot %s %s: %c%s", action, file->path, scan_lower(reason[0]),
                       reason + 1);
}

// What lies past the end reads as zeros: a writer may have taken an unfinished write back.
static bool read_bytes(BlockFile *file, int64_t offset, uint8_t *bytes, size_t size) {
    if (file->failed)
        return false;
    int64_t count = os_disk_read(file->file, offset, bytes, size);
    if (count < 0)
        return fail_to(file, "read");
    memset(bytes + count, 0, size - (size_t)count);
    return true;
}

static bool write_bytes(BlockFile *file, const uint8_t *bytes, size_t size) {
    if (file->failed)
        return false;
    size_t allowed = blocks_fault ? blocks_fault(size) : size;
    bool written = os_disk_append(file->file, file->size, bytes, allowed);
    file->size += (int64_t)size;
    if (allowed < size)
        errno = ENOSPC;
    return (written && allowed == size) || fail_to(file, "write");
}

static bool sync_bytes(BlockFile *file) {
    if (file->failed)
        return false;
    bool allowed = !blocks_fault || blocks_fault(1) == 1;
    errno = ENOSPC;
    return (allowed && os_file_sync(file->file)) || fail_to(file, "write");
}

static void make_header(uint8_t header[HEADER_BYTES], bool is_compacted) {
    memcpy(header, MAGIC, MAGIC_BYTES);
    bytes_put_16(header + AT_VERSION, VERSION);
    header[AT_KEY_VERSION] = CANONICAL_VERSION;
    header[AT_IS_COMPACTED] = is_compacted;
    bytes_put_32(header + AT_HEADER_CHECKSUM, bytes_checksum(header, AT_HEADER_CHECKSUM));
}

static bool start_file(BlockFile *file, bool is_compacted) {
    uint8_t header[HEADER_BYTES];
    make_header(header, is_compacted);
    file->size = 0;
    file->kept_size = HEADER_BYTES;
    return (os_file_truncate(file->file, 0) || fail_to(file, "write")) &&
           write_bytes(file, header, sizeof header);
}

static bool check_header(BlockFile *file, const uint8_t header[HEADER_BYTES]) {
    if (memcmp(header, MAGIC, MAGIC_BYTES) != 0)
        return blocks_fail(file,
                           "%s is not a Fivefold database; `fivefold db import` makes one from "
                           "SGF, .lib or Yixin's .db",
                           file->path);
    if (bytes_get_32(header + AT_HEADER_CHECKSUM) != bytes_checksum(header, AT_HEADER_CHECKSUM))
        return blocks_fail_damaged(file, "the checksum of its header is wrong");
    if (bytes_get_16(header + AT_VERSION) != VERSION || header[AT_KEY_VERSION] != CANONICAL_VERSION)
        return blocks_fail(file, "%s is a database of version %d.%d, which needs a newer Fivefold",
                           file->path, bytes_get_16(header + AT_VERSION), header[AT_KEY_VERSION]);
    return true;
}

// NULL if there is no whole block at that place.
static const uint8_t *load(BlockFile *file, BlockPlace place) {
    if (file->failed || place.size > BLOCK_MAX_BYTES || place.end > file->size ||
        place.end < HEADER_BYTES + BLOCK_TRAILER_BYTES + (int64_t)place.size)
        return NULL;
    CachedBlock *slot = &file->cache[random_mix((uint64_t)place.end) % BLOCKS_CACHED];
    if (slot->place.end == place.end && slot->place.size == place.size)
        return slot->bytes;
    size_t size = place.size + BLOCK_TRAILER_BYTES;
    free(slot->bytes);
    *slot = (CachedBlock){.bytes = malloc(size)};
    if (!slot->bytes) {
        blocks_fail_memory(file);
        return NULL;
    }
    if (!read_bytes(file, place.end - (int64_t)size, slot->bytes, size))
        return NULL;
    const uint8_t *trailer = slot->bytes + place.size;
    BlockPlace stated = blocks_get_place(trailer);
    if (stated.end != place.end || stated.size != place.size ||
        bytes_get_32(trailer + AT_CHECKSUM) !=
            bytes_checksum(slot->bytes, place.size + AT_CHECKSUM))
        return NULL;
    slot->place = place;
    return slot->bytes;
}

const uint8_t *blocks_read(BlockFile *file, BlockPlace place) {
    const uint8_t *bytes = load(file, place);
    if (!bytes)
        blocks_fail(file, "%s is damaged: the checksum of the block before byte %lld is wrong",
                    file->path, (long long)place.end);
    return bytes;
}

// The last trailer that ends by `limit`, known by the offset in it; all zeros if there is none.
static BlockPlace find_trailer(BlockFile *file, int64_t limit) {
    uint8_t window[WINDOW_BYTES];
    while (limit >= HEADER_BYTES + BLOCK_TRAILER_BYTES) {
        int64_t start = max_int64(limit - WINDOW_BYTES, HEADER_BYTES);
        if (!read_bytes(file, start, window, (size_t)(limit - start)))
            break;
        for (; limit >= start + BLOCK_TRAILER_BYTES; limit--) {
            BlockPlace place = blocks_get_place(window + (limit - BLOCK_TRAILER_BYTES - start));
            if (place.end == limit)
                return place;
        }
    }
    return (BlockPlace){0};
}

// Every block names the commit before it, so an unfinished write of any size is passed in one step.
static bool find_commit(BlockFile *file) {
    int64_t limit = file->size;
    for (int broken = 0; broken < MAX_BROKEN_BLOCKS; broken++) {
        BlockPlace place = find_trailer(file, limit);
        if (place.end == 0)
            return !file->failed;
        const uint8_t *bytes = load(file, place);
        int64_t commit = bytes ? (int64_t)blocks_get_64(bytes + place.size + AT_COMMIT) : INT64_MAX;
        if (commit == place.end) {
            file->commit = place;
            return true;
        }
        limit = min_int64(commit, place.end - 1);
    }
    return blocks_fail_damaged(file, "no whole block is near its end");
}

static bool open_locked(BlockFile *file) {
    if (os_path_kind(file->path) == OS_STREAM)
        return blocks_fail(file, "%s is a pipe or a device, not a database", file->path);
    for (;;) {
        file->file = os_file_open(file->path, file->read_only ? "r" : "a+", &file->error);
        file->failed = !file->file;
        if (file->failed || file->read_only)
            return !file->failed;
        if (!os_lock_file(file->file))
            return blocks_fail(file,
                               "%s is in use by another writer; it can still be opened read-only",
                               file->path);
        // The writer before us may have replaced the file between our opening and locking it.
        if (os_disk_is_at(file->file, file->path))
            return true;
        fclose(file->file);
    }
}

static bool create(BlockFile *file) {
    if (!start_file(file, false) || !sync_bytes(file))
        return false;
    os_disk_sync_name(file->path);
    return true;
}

static void remove_draft(const BlockFile *file) {
    char path[OS_PATH_SIZE];
    if (os_disk_draft_path(file->path, path))
        os_path_remove(path);
}

bool blocks_open(BlockFile *file, const char *path, bool read_only) {
    *file = (BlockFile){.read_only = read_only};
    if (snprintf(file->path, sizeof file->path, "%s", path) >= OS_PATH_SIZE)
        return blocks_fail(file, "the name of the database is too long");
    if (!open_locked(file))
        return false;
    file->kept_size = file->size = os_disk_size(file->file);
    uint8_t header[HEADER_BYTES];
    uint8_t fresh[HEADER_BYTES];
    make_header(fresh, false);
    if (file->size < 0 || !read_bytes(file, 0, header, sizeof header))
        return fail_to(file, "read");
    if (file->size < HEADER_BYTES && memcmp(header, fresh, (size_t)file->size) == 0)
        return read_only || create(file);
    if (!check_header(file, header) || !find_commit(file))
        return false;
    if (header[AT_IS_COMPACTED] && file->commit.end == 0)
        return blocks_fail_damaged(file, "it is cut short");
    file->is_torn = file->size > max_int64(file->commit.end, HEADER_BYTES);
    if (!read_only)
        remove_draft(file);
    return true;
}

bool blocks_is_ours(const char *path) {
    FILE *file = os_path_kind(path) == OS_FILE ? os_file_open(path, "r", NULL) : NULL;
    char magic[MAGIC_BYTES];
    bool is_ours = file && os_disk_read(file, 0, magic, sizeof magic) == MAGIC_BYTES &&
                   memcmp(magic, MAGIC, MAGIC_BYTES) == 0;
    if (file)
        fclose(file);
    return is_ours;
}

bool blocks_open_draft(BlockFile *draft, const BlockFile *file) {
    *draft = (BlockFile){0};
    if (os_disk_draft_path(file->path, draft->path))
        draft->file = os_file_open(draft->path, "a+", NULL);
    return draft->file ? start_file(draft, true) : fail_to(draft, "open");
}

static void clear_cache(BlockFile *file) {
    for (int i = 0; i < BLOCKS_CACHED; i++) {
        free(file->cache[i].bytes);
        file->cache[i] = (CachedBlock){0};
    }
}

void blocks_close(BlockFile *file) {
    clear_cache(file);
    if (file->file)
        fclose(file->file);
    file->file = NULL;
}

bool blocks_replace(BlockFile *file, BlockFile *draft) {
    bool replaced = false;
    if (!draft->failed) {
        replaced = os_disk_replace(&file->file, draft->file, file->path);
        draft->file = NULL;
    }
    blocks_close(draft);
    if (replaced) {
        file->kept_size = file->size = draft->size;
        file->commit = draft->commit;
    } else {
        remove_draft(file);
    }
    blocks_roll_back(file);
    return replaced;
}

bool blocks_is_stale(const BlockFile *file) {
    return os_disk_size(file->file) != file->size || file->is_torn ||
           !os_disk_is_at(file->file, file->path);
}

static BlockPlace append(BlockFile *file, uint8_t *bytes, size_t size, bool is_commit) {
    BlockPlace place = {file->size + (int64_t)size + BLOCK_TRAILER_BYTES, size};
    uint8_t *at = blocks_put_place(bytes + size, place);
    at = blocks_put_64(at, (uint64_t)(is_commit ? place.end : file->commit.end));
    bytes_put_32(at, bytes_checksum(bytes, size + AT_CHECKSUM));
    write_bytes(file, bytes, size + BLOCK_TRAILER_BYTES);
    return place;
}

BlockPlace blocks_append(BlockFile *file, uint8_t *bytes, size_t size) {
    return append(file, bytes, size, false);
}

bool blocks_commit(BlockFile *file, uint8_t *bytes, size_t size) {
    sync_bytes(file);
    // Twice, since damage to a single copy would look like a write that never finished.
    append(file, bytes, size, true);
    BlockPlace place = append(file, bytes, size, true);
    if (!sync_bytes(file))
        return false;
    file->commit = place;
    file->kept_size = file->size;
    return true;
}

void blocks_roll_back(BlockFile *file) {
    clear_cache(file);
    file->failed = false;
    if (!file->file)
        blocks_fail(file, "%s was taken by another writer", file->path);
    else if (file->size > file->kept_size && !os_file_truncate(file->file, file->kept_size))
        fail_to(file, "write");
    else
        file->size = file->kept_size;
}
