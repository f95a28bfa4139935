// A child process on three pipes. Neither it nor anything it starts outlives this program, even
// when this program is killed. Deadlines are on the clock of os_now_us.
//
// One thread may write while another reads. The thread that starts a process must outlive it.
#ifndef ENGINE_OS_PROCESS_H
#define ENGINE_OS_PROCESS_H

#include "engine/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Process Process;

typedef enum { PROCESS_OUTPUT, PROCESS_ERRORS, PROCESS_SILENT, PROCESS_CLOSED } ProcessRead;

// `arguments` ends with NULL. Its first is a path from our own working folder, or a name to find in
// PATH. The child works in `folder`, or in ours if that is NULL. Returns NULL on failure.
Process *process_start(const char *const *arguments, const char *folder, Error *error);

// Kills the child and all that it started. Accepts NULL.
void process_destroy(Process *process);

// False when the child has closed its input, or has not taken everything by the deadline.
bool process_write(Process *process, const char *bytes, size_t length, int64_t deadline_us);
void process_close_input(Process *process);

// Takes up to `*length` bytes from standard output or standard error, says which, and sets
// `*length`. Bytes that are already waiting are delivered even after the deadline. PROCESS_CLOSED
// comes once standard output has ended and standard error has nothing waiting.
ProcessRead process_read(Process *process, char *bytes, size_t *length, int64_t deadline_us);

// Whether the child has ended by the deadline. Death by a signal gives a status of 128 plus its
// number. `status` may be NULL.
bool process_wait(Process *process, int64_t deadline_us, int *status);

// Acts on the child alone, like Ctrl-C and like `kill -9`.
void process_interrupt(Process *process);
void process_kill(Process *process);

// If the child has several threads, waits until all of them sleep, or for the deadline. Only Linux
// tells; elsewhere this returns at once.
void process_await_rest(Process *process, int64_t deadline_us);

// The peak resident memory of the child plus that of its living descendants; 0 where the system
// does not tell, which is anywhere but Linux and Windows.
uint64_t process_peak_bytes(Process *process);

#endif
