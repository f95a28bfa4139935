// SGF's syntax: game trees as a stream of tokens, whatever the properties mean.
#ifndef ENGINE_FORMATS_SGF_SCAN_H
#define ENGINE_FORMATS_SGF_SCAN_H

#include "engine/formats/decode.h"

enum { SGF_MAX_NESTING = 10000 };

// A property with several values yields a token for each.
typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_BROKEN } SgfToken;

// Start with `rest`, `line` at 1, and `is_guessed`.
typedef struct {
    const char *rest; // UTF-8
    int line;         // of `rest`
    bool is_guessed;  // the text's encoding is unknown, so a ']' may be half of a character
    int depth;        // of the brackets around `rest`
    Text name, value; // after SGF_VALUE. The value is unescaped, with LF between lines.
    // Where a game seems to begin inside this one, in case this one lacks its ')'.
    const char *inner_game;
    int inner_line;
    bool is_wary; // a game did lack it, so the next such place is taken at its word
} SgfScanner;

// Adds the games in `bytes` as UTF-8, each by its own CA. A zero byte follows the bytes.
bool sgf_decode(Decoder *decoder, const char *bytes, size_t size, Text *text, Error *error);

void sgf_scan_free(SgfScanner *scanner);

// Steps over any text up to the "(;" of the next game; false when there is none.
bool sgf_scan_find_game(SgfScanner *scanner);

// SGF_BROKEN sets `error`.
SgfToken sgf_scan_next(SgfScanner *scanner, Error *error);

// Steps over what is left of a game that cannot be read.
void sgf_scan_skip_game(SgfScanner *scanner);

#endif
