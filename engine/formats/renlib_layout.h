// What the reader and the writer of RenLib's files share. docs/formats.md has the layout.
#ifndef ENGINE_FORMATS_RENLIB_LAYOUT_H
#define ENGINE_FORMATS_RENLIB_LAYOUT_H

#define RENLIB_MAGIC "\xffRenLib\xff"

// The SGF property, our own, for the position that RenLib opens a library at.
#define RENLIB_START_PROPERTY "XS"

enum { RENLIB_SIDE = 15, RENLIB_HEADER_BYTES = 20, RENLIB_MAJOR = 3, RENLIB_MINOR = 4 };

enum {
    RENLIB_SIBLING = 0x80,
    RENLIB_LEAF = 0x40,
    RENLIB_OLD_COMMENT = 0x20,
    RENLIB_MARK = 0x10,
    RENLIB_COMMENT = 0x08,
    RENLIB_START = 0x04,
    RENLIB_NO_MOVE = 0x02,
    RENLIB_MORE_FLAGS = 0x01,
    RENLIB_LABEL = 0x01, // in the second of the further bytes
};

// Divides a comment's one-line part from the long one.
enum { RENLIB_DIVIDER = 0x08 };

#endif
