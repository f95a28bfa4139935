#include "engine/store/lz4.h"

#include "engine/base/bytes.h"
#include "engine/store/xxhash.h"

#include <stdlib.h>

static const uint8_t MAGIC[] = {0x04, 0x22, 0x4d, 0x18};
static const uint32_t IS_STORED = 1U << 31; // in a block's size

enum {
    VERSION_BITS = 0xc0,
    VERSION_ONE = 0x40,
    INDEPENDENT_BLOCKS = 0x20,
    BLOCK_CHECKSUMS = 0x10,
    CONTENT_SIZE = 0x08,
    CONTENT_CHECKSUM = 0x04,
    DICTIONARY = 0x01,
    SMALL_BLOCKS = 0x40, // in the second byte
};
enum { WINDOW_BYTES = 1 << 16, MAX_BLOCK_BYTES = 4 << 20, MIN_MATCH = 4, LONG_COUNT = 15 };

// A block ends with at least so many literals, and its last match begins this far from its end.
enum { LAST_LITERALS = 5, LAST_MATCH = 12, HASH_BITS = 13 };

struct Lz4Reader {
    FILE *file;
    bool is_frame, has_ended;
    const char *fault;
    int flags;
    uint64_t packed_size;
    Xxhash hash;
    size_t at, end; // in `plain`, where the end of the block before stays for matches to refer to
    uint8_t plain[WINDOW_BYTES + MAX_BLOCK_BYTES];
    uint8_t packed[MAX_BLOCK_BYTES];
};

static bool fail(Lz4Reader *reader, const char *fault) {
    reader->fault = reader->fault ? reader->fault : fault;
    return false;
}

static bool read_packed(Lz4Reader *reader, uint8_t *bytes, size_t size) {
    reader->packed_size += size;
    return fread(bytes, 1, size, reader->file) == size || fail(reader, "it is cut short");
}

static bool read_checksum(Lz4Reader *reader, uint32_t expected) {
    uint8_t bytes[4];
    return read_packed(reader, bytes, sizeof bytes) &&
           (bytes_get_32(bytes) == expected || fail(reader, "its checksum is wrong"));
}

static bool read_header(Lz4Reader *reader) {
    uint8_t header[11];
    if (!read_packed(reader, header, 2))
        return false;
    reader->flags = header[0];
    if ((reader->flags & (VERSION_BITS | DICTIONARY)) != VERSION_ONE)
        return fail(reader, "it is compressed with a dictionary, or by an unknown version of LZ4");
    size_t size = reader->flags & CONTENT_SIZE ? 10 : 2;
    return read_packed(reader, header + 2, size - 1) &&
           (header[size] == (uint8_t)(xxhash_of(header, size) >> 8) ||
            fail(reader, "its checksum is wrong"));
}

// Completes a count from a token. Past the block's end it comes out too large for anything.
static size_t read_count(const uint8_t **at, const uint8_t *end, size_t count) {
    for (bool goes_on = count == LONG_COUNT; goes_on; (*at)++) {
        if (*at == end)
            return SIZE_MAX / 2;
        count += **at;
        goes_on = **at == UINT8_MAX;
    }
    return count;
}

static bool expand(Lz4Reader *reader, size_t size) {
    const uint8_t *end = reader->packed + size;
    for (const uint8_t *at = reader->packed; at < end;) {
        int token = *at++;
        size_t count = read_count(&at, end, (size_t)token >> 4);
        if (count > (size_t)(end - at) || count > sizeof reader->plain - reader->end)
            return false;
        memcpy(reader->plain + reader->end, at, count);
        reader->end += count;
        at += count;
        if (end - at < 2)
            return at == end;
        size_t distance = bytes_get_16(at);
        at += 2;
        count = read_count(&at, end, (size_t)token & LONG_COUNT) + MIN_MATCH;
        if (distance == 0 || distance > reader->end || count > sizeof reader->plain - reader->end)
            return false;
        for (; count > 0; count--, reader->end++)
            reader->plain[reader->end] = reader->plain[reader->end - distance];
    }
    return true;
}

static bool end_frame(Lz4Reader *reader) {
    reader->has_ended = true;
    if (reader->flags & CONTENT_CHECKSUM)
        read_checksum(reader, xxhash_end(&reader->hash));
    return fgetc(reader->file) != EOF && fail(reader, "more follows its compressed part");
}

static bool read_block(Lz4Reader *reader) {
    uint8_t bytes[4];
    if (!read_packed(reader, bytes, sizeof bytes))
        return false;
    if (bytes_get_32(bytes) == 0)
        return end_frame(reader);
    size_t size = bytes_get_32(bytes) & ~IS_STORED;
    if (size > MAX_BLOCK_BYTES)
        return fail(reader, "a compressed block is damaged");
    if (!read_packed(reader, reader->packed, size) ||
        (reader->flags & BLOCK_CHECKSUMS &&
         !read_checksum(reader, xxhash_of(reader->packed, size))))
        return false;
    if (reader->end > WINDOW_BYTES) {
        memmove(reader->plain, reader->plain + reader->end - WINDOW_BYTES, WINDOW_BYTES);
        reader->at = reader->end = WINDOW_BYTES;
    }
    if (bytes_get_32(bytes) & IS_STORED) {
        memcpy(reader->plain + reader->end, reader->packed, size);
        reader->end += size;
    } else if (!expand(reader, size)) {
        return fail(reader, "a compressed block is damaged");
    }
    xxhash_add(&reader->hash, reader->plain + reader->at, reader->end - reader->at);
    return reader->hash.size <= LZ4_FREE_BYTES + LZ4_MAX_RATIO * reader->packed_size ||
           fail(reader, "it expands past the limit of 16 MB plus 100 times its size");
}

static bool read_plain(Lz4Reader *reader) {
    reader->at = 0;
    reader->end = fread(reader->plain, 1, WINDOW_BYTES, reader->file);
    return reader->end > 0;
}

Lz4Reader *lz4_open(FILE *file) {
    Lz4Reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->file = file;
    reader->hash = xxhash_start();
    reader->end = fread(reader->plain, 1, sizeof MAGIC, file);
    reader->is_frame = memcmp(reader->plain, MAGIC, sizeof MAGIC) == 0;
    if (reader->is_frame) {
        reader->end = 0;
        read_header(reader);
    }
    return reader;
}

void lz4_close(Lz4Reader *reader) {
    free(reader);
}

size_t lz4_read(Lz4Reader *reader, void *bytes, size_t size) {
    size_t done = 0;
    while (done < size && !reader->fault) {
        if (reader->at == reader->end &&
            (reader->has_ended || !(reader->is_frame ? read_block : read_plain)(reader)))
            break;
        size_t count = reader->end - reader->at;
        count = count < size - done ? count : size - done;
        memcpy((uint8_t *)bytes + done, reader->plain + reader->at, count);
        reader->at += count;
        done += count;
    }
    return done;
}

bool lz4_check(const Lz4Reader *reader, Error *error) {
    if (ferror(reader->file))
        return FAIL(error, "it cannot be read");
    return !reader->fault || FAIL(error, "%s", reader->fault);
}

static uint8_t *put_count(uint8_t *at, size_t count) {
    if (count < LONG_COUNT)
        return at;
    for (count -= LONG_COUNT; count >= UINT8_MAX; count -= UINT8_MAX)
        *at++ = UINT8_MAX;
    *at = (uint8_t)count;
    return at + 1;
}

static uint8_t *put_literals(uint8_t *at, const uint8_t *bytes, size_t count, size_t match_count) {
    *at = (uint8_t)((count < LONG_COUNT ? count : LONG_COUNT) << 4 |
                    (match_count < LONG_COUNT ? match_count : LONG_COUNT));
    at = put_count(at + 1, count);
    memcpy(at, bytes, count);
    return at + count;
}

// Greedy: takes the last place where the next four bytes hashed alike.
static size_t compress(const uint8_t *bytes, size_t size, uint8_t *packed) {
    uint16_t places[1 << HASH_BITS] = {0};
    uint8_t *at = packed;
    size_t done = 0;
    for (size_t i = 1; i + LAST_MATCH <= size;) {
        uint16_t *place = &places[bytes_get_32(bytes + i) * 2654435761U >> (32 - HASH_BITS)];
        size_t from = *place;
        size_t length = 0;
        *place = (uint16_t)i;
        while (i + length + LAST_LITERALS < size && bytes[from + length] == bytes[i + length])
            length++;
        if (length < MIN_MATCH) {
            i++;
            continue;
        }
        at = put_literals(at, bytes + done, i - done, length - MIN_MATCH);
        at = put_count(bytes_put_16(at, (unsigned)(i - from)), length - MIN_MATCH);
        done = i += length;
    }
    return (size_t)(put_literals(at, bytes + done, size - done, 0) - packed);
}

static void add_number(Text *frame, uint32_t number) {
    uint8_t bytes[4];
    bytes_put_32(bytes, number);
    text_add_bytes(frame, bytes, sizeof bytes);
}

void lz4_write(Text *frame, const uint8_t *bytes, size_t size) {
    uint8_t header[3] = {VERSION_ONE | INDEPENDENT_BLOCKS | CONTENT_CHECKSUM, SMALL_BLOCKS};
    header[2] = (uint8_t)(xxhash_of(header, 2) >> 8);
    text_add_bytes(frame, MAGIC, sizeof MAGIC);
    text_add_bytes(frame, header, sizeof header);
    for (size_t at = 0; at < size; at += WINDOW_BYTES) {
        uint8_t packed[WINDOW_BYTES + WINDOW_BYTES / 128];
        size_t count = size - at < WINDOW_BYTES ? size - at : WINDOW_BYTES;
        size_t packed_size = compress(bytes + at, count, packed);
        bool is_stored = packed_size >= count;
        add_number(frame, is_stored ? (uint32_t)count | IS_STORED : (uint32_t)packed_size);
        text_add_bytes(frame, is_stored ? bytes + at : packed, is_stored ? count : packed_size);
    }
    add_number(frame, 0);
    add_number(frame, xxhash_of(bytes, size));
}
