// Standard input as a queue of lines. A thread of its own reads it, so that a line can stop a
// search; everything here is called from the one thread that searches.
#ifndef ENGINE_PROTOCOL_INPUT_H
#define ENGINE_PROTOCOL_INPUT_H

#include "engine/brain.h"
#include "engine/protocol/line.h"

// What input may do to the search that the last line taken asked for. Each adds to the one before.
typedef enum {
    WATCH_NOTHING,   // no search is running
    WATCH_LIMITED,   // YXSTOP stops it, and so do END and "move now" if they came after a pause
    WATCH_UNLIMITED, // so does the end of input
    WATCH_PONDERING, // so does any line
} Watch;

typedef struct InputQueue InputQueue;

// NULL when out of memory.
InputQueue *input_open(Brain *brain);
void input_close(InputQueue *input);

// False when no thread could be had. Input is then noticed only in input_next and input_watch.
bool input_has_reader(const InputQueue *input);

// Waits for the next line. False at the end of input, which END also is.
bool input_next(InputQueue *input, InputLine *line);

// Whether no line is waiting and more may come.
bool input_is_idle(InputQueue *input);

// Whether END has come after a pause, and not as the last line of a script.
bool input_is_dismissed(InputQueue *input);

// Stops or resumes the brain as the lines so far demand, and goes on watching.
void input_watch(InputQueue *input, Watch watch);

#endif
