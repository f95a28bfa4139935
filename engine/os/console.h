// The process's arguments, standard streams and Ctrl-C.
#ifndef ENGINE_OS_CONSOLE_H
#define ENGINE_OS_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef enum { OS_OUTPUT_OK, OS_OUTPUT_CLOSED, OS_OUTPUT_FAILED } OsOutput;

// The first call of every main. Afterwards the arguments and the terminal are UTF-8, the standard
// streams are binary, and a write to a closed pipe fails instead of killing the process.
void os_console_init(int *argc, char ***argv);

// Whether stdin, stdout or stderr is a terminal; for the last two, one that obeys ANSI sequences.
bool os_is_terminal(FILE *stream);

// Calls `handler` on Ctrl-C or a request to terminate; NULL restores the default. It runs in a
// signal handler or on another thread, so it may only touch atomics. Blocked reads carry on.
// NULL also waits for a handler that is running, so from then on every Ctrl-C has either been
// handled or ends the program.
void os_on_interrupt(void (*handler)(void));

// Flushes stdout. CLOSED: the reader has gone, and the program should end quietly.
OsOutput os_output_flush(void);

// Writes to standard output in one system call, past stdio's buffer.
OsOutput os_output_write(const void *data, size_t size);

// Waits for standard input and returns what has arrived, past stdio's buffer; 0 at its end.
// `capacity` is at least 8.
size_t os_input_read(void *buffer, size_t capacity);

// Whether os_input_read would return at once.
bool os_input_ready(void);

#endif
