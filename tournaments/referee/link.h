// A running engine, line by line. Whatever the engine does, every call returns by its deadline and
// takes bounded memory.
#ifndef TOURNAMENTS_REFEREE_LINK_H
#define TOURNAMENTS_REFEREE_LINK_H

#include "engine/base/lines.h"
#include "engine/os/process.h"
#include "tournaments/referee/engine.h"
#include "tournaments/referee/transcript.h"

#include <stdatomic.h>

enum { LINK_LINE_SIZE = 4096, LINK_FLOOD_MB = 256 };

typedef enum {
    LINK_LINE,
    LINK_LATE,
    LINK_FLOODED, // LINK_FLOOD_MB of output since the last request
    LINK_CLOSED,
    LINK_OVER_MEMORY,
    LINK_STOPPED, // by the `stop` flag
} LinkEvent;

// Set the first three members, and zero the rest.
typedef struct {
    const EngineSpec *spec;
    Transcript *transcript;
    const atomic_bool *stop; // ends any wait; may be NULL

    Process *process; // NULL when the engine is not running
    int64_t asked_us; // when the last request went out
    int64_t limit_us; // how long its answer may take
    size_t received;  // bytes since then
    int64_t heard_us; // when the last of them came
    uint64_t peak_bytes;
    int64_t inspected_us;                   // when that was measured
    char last_error_line[RECORD_TEXT_SIZE]; // of standard error, since the last request
    LineSplitter output, errors;
    char output_line[LINK_LINE_SIZE], error_line[LINK_LINE_SIZE]; // a longer one loses its end
    char bytes[16384];                                            // as last read
} Link;

// Starts the engine in its own folder.
bool link_start(Link *link, Error *error);

// link_quit sends END and grants a moment, and returns whether that was enough. Both do nothing to
// an engine that is not running.
bool link_quit(Link *link);
void link_kill(Link *link);

// Sends whole lines and starts the clock for their answer. A failure to send shows in link_read.
void link_ask(Link *link, const char *lines, int64_t limit_ms);

// Sends whole lines, and leaves the clock running.
void link_send(Link *link, const char *lines);

// Waits for the next line that is not blank. It is trimmed, and valid until the next call.
LinkEvent link_read(Link *link, const char **line);

// The time since link_ask.
int64_t link_elapsed_us(const Link *link);

// Measures now; link_read does so too, many times a second.
bool link_is_over_memory(Link *link);

// Says what an event other than LINK_LINE means, for an engine that owed `awaited`: "move".
void link_explain(Link *link, LinkEvent event, const char *awaited, Error *error);

#endif
