// fivefold, with the N-th allocation or thread start refused: `starved N ARGUMENT...`. With "N+"
// all later ones are refused too. If there never was an N-th, the exit status is 99. starved.mk has
// the linker route those calls through here.
#include "engine/base/program.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { EXIT_NOT_STARVED = 99 };

static long first_refused; // 0 until the program begins
static bool refuses_rest;
static atomic_long count;

static bool refuses(void) {
    long number = first_refused > 0 ? ++count : -1;
    if (number != first_refused && !(refuses_rest && number > first_refused))
        return false;
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return refuses() ? NULL : __real_##name arguments;                                         \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t number, size_t size), (number, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(os_pages_alloc, (size_t size), (size))
WRAP(os_thread_start, (void (*run)(void *), void *argument), (run, argument))

int __real_program_main(const Program *program, int argc, char **argv);
int __wrap_program_main(const Program *program, int argc, char **argv);

int __wrap_program_main(const Program *program, int argc, char **argv) {
    char *end = NULL;
    first_refused = strtol(argv[1], &end, 10);
    refuses_rest = *end == '+';
    int status = __real_program_main(program, argc - 1, argv + 1);
    return count < first_refused ? EXIT_NOT_STARVED : status;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
