// Text files as people save them, turned into UTF-8 by the system's converter.
#ifndef ENGINE_FORMATS_DECODE_H
#define ENGINE_FORMATS_DECODE_H

#include "engine/base/notes.h"
#include "engine/base/text.h"
#include "engine/os/encoding.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum { DECODE_NAME_SIZE = 40 };

// What is known about one file. All zeros knows nothing.
typedef struct {
    const OsEncoding *given; // by the user, for text that states none
    bool is_unicode;         // by a byte-order mark, or as UTF-16; that overrules all else
    bool has_guessed;        // some bytes were taken for Windows-1252, for want of anything better
    Notes notes;
} Decoder;

// The encoding with this name or one of its usual aliases, or NULL with an error.
const OsEncoding *decode_find_encoding(const char *name, Error *error);

// Whether text that begins with these bytes is UTF-16, with or without a byte-order mark.
bool decode_is_utf16(const void *bytes, size_t size);

bool decode_is_utf8(const char *bytes, size_t size);

// The first step for a whole file: replaces `raw` with bytes in which ASCII is ASCII, without a
// byte-order mark or padding, so that the format can be told. Fails on binary data.
bool decode_begin(Decoder *decoder, const void *bytes, size_t size, Text *raw, Error *error);

// The second step, for all of `raw` or a part at a time: adds the bytes to `text` as UTF-8. A zero
// byte comes somewhere after them. `stated` is the encoding that the file names for them, or "".
bool decode_add(Decoder *decoder, const char *stated, const char *bytes, size_t size, Text *text,
                Error *error);

// Adds bytes that are known to be in this encoding.
bool decode_add_as(Decoder *decoder, const OsEncoding *encoding, const char *bytes, size_t size,
                   Text *text, Error *error);

// Both steps, for a file that cannot state an encoding. After success `text->data` is not NULL,
// and the caller may cut it up with scan_line. The caller frees `text` in either case.
bool decode_file(Decoder *decoder, const void *bytes, size_t size, Text *text, Error *error);

// As decode_file, with nothing known and nothing noted.
bool decode_text(const void *bytes, size_t size, Text *text, Error *error);

#endif
