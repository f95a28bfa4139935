// SGF's syntax: game trees as a stream of tokens, whatever the properties mean.
#ifndef ENGINE_FORMATS_SGF_SCAN_H
#define ENGINE_FORMATS_SGF_SCAN_H

#include "engine/error.h"

enum { SGF_MAX_NESTING = 10000, SGF_NAME_SIZE = 8, SGF_VALUE_SIZE = 256 };

// A property with several values yields a token for each.
typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_BROKEN } SgfToken;

// A plain value: a copy of it can read the same part again.
typedef struct {
    const char *rest; // UTF-8
    bool is_legacy;   // see decode_is_legacy
    int line;         // of `rest`, from 1
    int depth;        // of the brackets around `rest`
    // After SGF_VALUE. Both are cut to fit; the value is unescaped, on one line and trimmed.
    char name[SGF_NAME_SIZE], value[SGF_VALUE_SIZE];
} SgfScanner;

void sgf_scan_init(SgfScanner *scanner, const char *text, bool is_legacy);

// Steps over any text up to the "(;" of the next game; false when there is none.
bool sgf_scan_find_game(SgfScanner *scanner);

// SGF_BROKEN sets `error`, and gives up the rest of the text.
SgfToken sgf_scan_next(SgfScanner *scanner, Error *error);

#endif
