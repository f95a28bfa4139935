#define _XOPEN_SOURCE 700
#include "engine/os/console.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static _Atomic(void (*)(void)) interrupt_handler;
static atomic_int running_handlers;

static void handle_signal(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

// Unlike SIG_IGN, a handler is not passed on to the programs that this one starts.
static void do_nothing(int number) {
    (void)number;
}

static void call_interrupt_handler(int number) {
    running_handlers++;
    void (*handler)(void) = atomic_load(&interrupt_handler);
    if (handler)
        handler();
    else // another thread restored the default while this signal was on its way
        raise(number);
    running_handlers--;
}

// NOLINTNEXTLINE(readability-non-const-parameter): Windows replaces the arguments
void os_console_init(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    handle_signal(SIGPIPE, do_nothing);
    handle_signal(SIGXFSZ, do_nothing); // so that a file-size limit shows as a failed write
}

bool os_is_terminal(FILE *stream) {
    const char *terminal = getenv("TERM");
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    return isatty(fileno(stream)) && (stream == stdin || !is_dumb);
}

void os_on_interrupt(void (*handler)(void)) {
    if (handler)
        atomic_store(&interrupt_handler, handler);
    handle_signal(SIGINT, handler ? call_interrupt_handler : SIG_DFL);
    handle_signal(SIGTERM, handler ? call_interrupt_handler : SIG_DFL);
    if (handler)
        return;
    atomic_store(&interrupt_handler, NULL);
    while (running_handlers > 0)
        continue;
}

// The events of `descriptor` within `timeout_ms`, or for ever if that is negative.
static int poll_one(int descriptor, short events, int timeout_ms) {
    struct pollfd request = {.fd = descriptor, .events = events};
    return poll(&request, 1, timeout_ms) > 0 ? request.revents : 0;
}

OsOutput os_output_flush(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return OS_OUTPUT_OK;
    // The failed write may be long past, and errno with it.
    bool hung_up = poll_one(STDOUT_FILENO, POLLOUT, 0) & (POLLERR | POLLHUP);
    return hung_up ? OS_OUTPUT_CLOSED : OS_OUTPUT_FAILED;
}

OsOutput os_output_write(const void *data, size_t size) {
    for (const char *rest = data; size > 0;) {
        ssize_t written = write(STDOUT_FILENO, rest, size);
        if (written >= 0) {
            rest += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll_one(STDOUT_FILENO, POLLOUT, -1);
        } else if (errno != EINTR) {
            return errno == EPIPE ? OS_OUTPUT_CLOSED : OS_OUTPUT_FAILED;
        }
    }
    return OS_OUTPUT_OK;
}

size_t os_input_read(void *buffer, size_t capacity) {
    for (;;) {
        ssize_t count = read(STDIN_FILENO, buffer, capacity);
        if (count >= 0)
            return (size_t)count;
        if (errno == EAGAIN)
            poll_one(STDIN_FILENO, POLLIN, -1);
        else if (errno != EINTR)
            return 0;
    }
}

bool os_input_ready(void) {
    return poll_one(STDIN_FILENO, POLLIN, 0) != 0;
}
