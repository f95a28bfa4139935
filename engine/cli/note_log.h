// Tells notes on standard error, without burying the user when many games have the same one.
#ifndef ENGINE_CLI_NOTE_LOG_H
#define ENGINE_CLI_NOTE_LOG_H

#include "engine/api/job.h"

enum { NOTE_LOG_SIZE = 64 };

// All zeros to begin with.
typedef struct {
    struct {
        char note[NOTE_SIZE];
        uint32_t last_input; // a checksum of its name
        long long input_count;
    } entries[NOTE_LOG_SIZE];
    int count;
} NoteLog;

// Tells each note once for a file, and for the first few files only.
void note_log_tell(NoteLog *log, const Item *item, const Notes *notes);

// Tells how many more files had those notes.
void note_log_finish(const NoteLog *log);

#endif
