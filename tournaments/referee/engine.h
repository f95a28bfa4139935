// An engine as it is entered: how to start it, and its limits.
#ifndef TOURNAMENTS_REFEREE_ENGINE_H
#define TOURNAMENTS_REFEREE_ENGINE_H

#include "engine/formats/record.h"

enum { ENGINE_MAX_OPTIONS = 256 };

// Gomocup's limit on memory, and Piskvork's tolerance.
enum { DEFAULT_MEMORY_BYTES = 350 << 20, DEFAULT_TOLERANCE_MS = 1000, DEFAULT_STARTUP_MS = 5000 };

// A limit of 0 is no limit.
typedef struct {
    char name[RECORD_TEXT_SIZE];
    const char *command;
    int64_t match_ms, turn_ms, increment_ms;
    int64_t tolerance_ms; // how late a move may be
    int64_t startup_ms;   // for the reply to START, if that is longer than the tolerance
    int64_t depth, nodes, threads, memory_bytes;
    bool is_memory_strict;                   // the limit was asked for, and is not just the default
    const char *options[ENGINE_MAX_OPTIONS]; // "KEY=VALUE", for INFO
    int option_count;
} EngineSpec;

#define ENGINE_DEFAULTS                                                                            \
    ((EngineSpec){.tolerance_ms = DEFAULT_TOLERANCE_MS,                                            \
                  .startup_ms = DEFAULT_STARTUP_MS,                                                \
                  .memory_bytes = DEFAULT_MEMORY_BYTES})

#endif
