// What passes between the engine and the page. Arguments are numbers and terminated UTF-8 strings.
// A reply is JSON, of a type in js/types.js or else {"error": cause}, and lasts until the next
// call.
#ifndef ENGINE_WEB_BRIDGE_H
#define ENGINE_WEB_BRIDGE_H

#include "engine/api/fields.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

// Hands over a Report in the course of a search.
IMPORTED("progress") void host_progress(const char *report);

// A game is given as a rule, a size, a board string to start from or "", and a move list.

// Replies with a View.
EXPORTED("describe")
const char *web_describe(const char *rule, const char *size, const char *setup, const char *moves);

// Replies with the `text` of a file in `format`, which is "psq" or "sgf".
EXPORTED("write")
const char *web_write(const char *rule, const char *size, const char *setup, const char *moves,
                      const char *black, const char *white, const char *format);

// Replies with the Reading of a file, or of pasted text when `name` is "". The rule and the size
// hold where the input does not give its own. The bytes are terminated too, and may be changed.
EXPORTED("read")
const char *web_read(const char *rule, const char *size, const char *name, char *bytes,
                     size_t length);

// Searches the position of a board string, and replies with a Report. See BrainLimits.
EXPORTED("search")
const char *web_search(const char *board, const char *level, int turn_ms, int lines, bool analyse);

// Ends the search under way.
EXPORTED("stop") void web_stop(void);

// Replies with a Bench.
EXPORTED("bench") const char *web_bench(void);

// The one reply buffer: begin an object, add to it, and end, or else fail.
Json *reply_begin(void);
const char *reply_end(void);
const char *reply_failure(const Error *error);

// The page counts rows from the top.
#define WEB_AXES ((Axes){MAX_SIDE, ORIGIN_TOP})

#endif
