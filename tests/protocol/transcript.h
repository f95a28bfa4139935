// Plays a manager's script to a session in memory, and picks over what the engine sent.
#ifndef TESTS_PROTOCOL_TRANSCRIPT_H
#define TESTS_PROTOCOL_TRANSCRIPT_H

#include "tests/support/run.h"

// All that the engine sent. Searches are limited to a few nodes, and the seed is fixed, unless the
// script says otherwise.
const char *transcript(const char *script);
const char *transcript_of_bytes(const char *script, size_t size);

// The lines that begin with `prefix`.
const char *transcript_lines(const char *output, const char *prefix);

// The lines that are neither MESSAGE nor DEBUG.
const char *transcript_replies(const char *output);

// The same, with "MOVE" for each point, for when any move will do.
const char *transcript_shape(const char *output);

// "BOARD ... DONE", under the given command, for a move list with the engine to move.
const char *transcript_board(const char *command, const char *moves);

#define REPLIES(...) transcript_replies(transcript(run_format(__VA_ARGS__)))
#define SHAPE(...) transcript_shape(transcript(run_format(__VA_ARGS__)))

#endif
