// A Ctrl-C that meets the release of its handler is either handled or ends the program.
#define _XOPEN_SOURCE 700
#include "engine/os/console.h"

#include "engine/os/clock.h"
#include "engine/os/thread.h"
#include "tests/support/test.h"

#ifndef _WIN32
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

static atomic_bool has_begun, has_ended;

static struct sigaction interrupt_action(void) {
    struct sigaction action;
    sigaction(SIGINT, NULL, &action);
    return action;
}

// Lasts until the release is under way, and then long enough for one that does not wait to return.
static void handle_slowly(void) {
    has_begun = true;
    while (interrupt_action().sa_handler != SIG_DFL)
        os_sleep_ms(1);
    os_sleep_ms(50);
    has_ended = true;
}

static void deliver(void *action) {
    ((struct sigaction *)action)->sa_handler(SIGINT);
}

TEST(releasing_ctrl_c_waits_for_a_handler_that_has_begun) {
    os_on_interrupt(handle_slowly);
    struct sigaction action = interrupt_action();
    OsThread *thread = os_thread_start(deliver, &action);
    CHECK(thread);
    while (!has_begun)
        os_sleep_ms(1);
    os_on_interrupt(NULL);
    bool has_waited = has_ended;
    os_thread_join(thread);
    CHECK(has_waited);
}

TEST(a_ctrl_c_that_was_on_its_way_during_the_release_ends_the_program) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        os_on_interrupt(handle_slowly);
        struct sigaction chosen_by_the_kernel = interrupt_action();
        os_on_interrupt(NULL);
        deliver(&chosen_by_the_kernel);
        _exit(0);
    }
    int status = 0;
    CHECK_EQ(waitpid(child, &status, 0), child);
    CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
}
#endif
