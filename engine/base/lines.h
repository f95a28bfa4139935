// Splits a stream of bytes into lines, in the caller's memory and in pieces of any size.
#ifndef ENGINE_BASE_LINES_H
#define ENGINE_BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Set the first three members, and zero the rest.
typedef struct {
    char *text;   // room for `limit` bytes and a terminator; the line, without its end
    size_t limit; // a longer line loses its tail
    bool lf_only; // CR is an ordinary byte; otherwise LF, CRLF and CR each end a line

    const char *fed; // the bytes that are not yet split
    size_t fed_size;

    // These describe the line last handed out, or else the unfinished one.
    size_t length;    // of `text`, which may hold zero bytes
    uint64_t dropped; // bytes past the limit
    bool is_cut;      // more than white space was dropped

    int64_t number; // of the line last handed out, from 1
    int64_t offset; // bytes split so far
    bool is_whole, after_return;
} LineSplitter;

// Lends the next piece of the stream. The one before must be used up.
void lines_feed(LineSplitter *lines, const char *bytes, size_t size);

// Hands out the next line, blank or not, in `text`. False when the piece is used up.
bool lines_next(LineSplitter *lines);

// At the end of the stream: hands out a last line that lacks its end, if there is one.
bool lines_finish(LineSplitter *lines);

// Makes the line handed out a string without a byte order mark or white space at its ends, and with
// '?' for each zero byte. It lies within `text`.
char *lines_tidy(LineSplitter *lines);

#endif
