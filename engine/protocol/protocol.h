// The engine as managers run it: the protocol on standard input and output.
#ifndef ENGINE_PROTOCOL_PROTOCOL_H
#define ENGINE_PROTOCOL_PROTOCOL_H

#include "engine/error.h"

// An INFO key and its value. One without a value is passed over.
typedef struct {
    const char *key, *value;
} InfoPair;

// Reads the ini file, applies `settings` over it, and serves until END, the end of input, or until
// nobody reads the output. With `ini_path` NULL it takes fivefold.ini beside the program, if there
// is one. Fails on a setting or a named file that cannot be used, and on a failed write.
bool protocol_run(const char *ini_path, const InfoPair *settings, int setting_count, Error *error);

#endif
