// LZ4's frame format, in which Rapfi compresses its databases.
#ifndef ENGINE_STORE_LZ4_H
#define ENGINE_STORE_LZ4_H

#include "engine/base/text.h"

#include <stdio.h>

// A frame may expand to this many bytes, and so many more for each of its own.
enum { LZ4_FREE_BYTES = 16 << 20, LZ4_MAX_RATIO = 100 };

typedef struct Lz4Reader Lz4Reader;

// Reads the file as one frame if it begins like one, and else as it is. NULL when out of memory.
Lz4Reader *lz4_open(FILE *file);
void lz4_close(Lz4Reader *reader);

// Returns how many bytes there were, which is fewer than `size` at the end and after a failure.
size_t lz4_read(Lz4Reader *reader, void *bytes, size_t size);

// False after a failure. The checksum of the whole is checked when reading reaches the end.
bool lz4_check(const Lz4Reader *reader, Error *error);

// Adds the bytes as one frame.
void lz4_write(Text *frame, const uint8_t *bytes, size_t size);

#endif
