// fivefold.ini: one `key = value` a line. Comments begin with ';' or '#', and [sections] are
// passed over.
#ifndef ENGINE_PROTOCOL_INI_H
#define ENGINE_PROTOCOL_INI_H

#include "engine/error.h"

#include <stddef.h>

enum { INI_SIZE_LIMIT = 1 << 20 };

// Takes one setting, or fails with the cause.
typedef bool IniVisit(const char *key, const char *value, void *context, Error *error);

// Visits every line of a file in any encoding that decode_text reads, even after a bad one. The
// error names the first bad line.
bool ini_read(const void *bytes, size_t size, IniVisit *visit, void *context, Error *error);

#endif
