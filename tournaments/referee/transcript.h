// What passed between the referee and the engines in one game, in bounded memory.
#ifndef TOURNAMENTS_REFEREE_TRANSCRIPT_H
#define TOURNAMENTS_REFEREE_TRANSCRIPT_H

#include "engine/base/text.h"

#include <stdio.h>

// All zeros keep nothing.
typedef struct {
    bool keeps_lines, keeps_messages;
    Text lines;    // every line; in a very long game, the latest
    Text messages; // the MESSAGE lines alone
    FILE *log;     // gets every line too; may be NULL
} Transcript;

void transcript_clear(Transcript *transcript);
void transcript_free(Transcript *transcript);

// Notes each line of `text` as "NAME MARK LINE". The mark is "<-" for what an engine is sent, "->"
// for its output and "!!" for its standard error.
void transcript_add(Transcript *transcript, const char *name, const char *mark, const char *text);

void transcript_add_message(Transcript *transcript, const char *name, const char *message);

#endif
