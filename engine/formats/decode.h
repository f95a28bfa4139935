// Text files as people save them, turned into UTF-8.
#ifndef ENGINE_FORMATS_DECODE_H
#define ENGINE_FORMATS_DECODE_H

#include "engine/base/text.h"

// Replaces `text` with the bytes as UTF-8, without a byte-order mark. They may be UTF-8, or UTF-16
// of either order with or without a mark; other bytes are taken as Windows-1252. Fails on binary
// data. After success `text->data` is not NULL, and the caller may cut it up with scan_line.
// The caller frees `text` in either case.
bool decode_text(const void *bytes, size_t size, Text *text, Error *error);

// Whether text that begins with these bytes is UTF-16.
bool decode_is_utf16(const void *bytes, size_t size);

// Whether decode_text has to guess a code page: the bytes are neither UTF-8 nor UTF-16. A zero byte
// must follow them.
bool decode_is_legacy(const void *bytes, size_t size);

#endif
