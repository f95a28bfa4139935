// Running the built programs as a user would. A program is named from the build folder, without
// ".exe": "fivefold", "mocks/engine". It works in the test's own temporary folder.
//
// Whatever is returned here lives until the test ends; then programs are killed and the folder is
// removed. Anything that goes wrong, a program silent for a minute included, fails the test.
#ifndef TESTS_SUPPORT_RUN_H
#define TESTS_SUPPORT_RUN_H

#include "engine/os/process.h"
#include "tests/support/test.h"

typedef struct {
    int status; // 128 plus the number of a fatal signal
    const char *output, *errors;
} Outcome;

typedef struct Dialogue Dialogue;

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

// RUN("fivefold", "show", "h8") and RUN_WITH_INPUT("START 15\n", "pbrain-fivefold").
#define RUN(...) run_program("", ARGUMENTS(__VA_ARGS__))
#define RUN_WITH_INPUT(input, ...) run_program(input, ARGUMENTS(__VA_ARGS__))

// Sends `input`, closes it, and waits for the end. `arguments` ends with NULL; its first may also
// be an absolute path.
Outcome run_program(const char *input, const char *const *arguments);

#define DIALOGUE(...) dialogue_start(ARGUMENTS(__VA_ARGS__))
Dialogue *dialogue_start(const char *const *arguments);

// Sends the text as it is, in one write.
void dialogue_send(Dialogue *dialogue, const char *text);

// The next line of output without its end; NULL when the output has ended.
const char *dialogue_line(Dialogue *dialogue);

// Both wait for the exit, the second after closing the input. The outcome holds all of standard
// error, and the output that dialogue_line has not returned.
Outcome dialogue_wait(Dialogue *dialogue);
Outcome dialogue_finish(Dialogue *dialogue);

// For process_interrupt, process_kill and process_peak_bytes.
Process *dialogue_process(Dialogue *dialogue);

// The absolute path of a built program.
const char *run_program_path(const char *name);

// The absolute path of a file in the temporary folder.
const char *run_path(const char *name);

// Writes a file there, making its folders, and returns its absolute path.
const char *run_write(const char *name, const char *text);
const char *run_write_bytes(const char *name, const void *bytes, size_t size);

char *run_read(const char *name);
bool run_exists(const char *name);

char *run_format(const char *format, ...) PRINTF_LIKE(1, 2);

// How many times `part` occurs in `text`.
int run_count(const char *text, const char *part);

#endif
