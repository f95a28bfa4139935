#define _POSIX_C_SOURCE 200809L
#include "engine/os/reaper.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MAX_GROUPS = 8192, INHERITED_FILES = 1024 };

static int orders = -1;

// Reads groups to watch, and negated ones to forget, until the pipe's last writer is gone.
static _Noreturn void reap(int input) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_NAME, "engine-reaper"); // so that it survives a killall of the program
#endif
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    for (int file = 0; file < INHERITED_FILES; file++)
        if (file != input)
            close(file);
    static int groups[MAX_GROUPS];
    int count = 0;
    int order;
    while (read(input, &order, sizeof order) == sizeof order) {
        if (order > 0 && count < MAX_GROUPS)
            groups[count++] = order;
        for (int i = 0; i < count; i++)
            if (groups[i] == -order)
                groups[i] = groups[--count];
    }
    for (int i = 0; i < count; i++)
        kill(-groups[i], SIGKILL);
    _exit(0);
}

bool reaper_start(void) {
    if (orders >= 0)
        return true;
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    pid_t id = fork();
    if (id == 0) {
        close(ends[1]);
        reap(ends[0]);
    }
    close(ends[0]);
    if (id < 0) {
        close(ends[1]);
        return false;
    }
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    orders = ends[1];
    return true;
}

static void send_order(int order) {
    while (write(orders, &order, sizeof order) < 0 && errno == EINTR)
        continue;
}

void reaper_watch(int group) {
    send_order(group);
}

void reaper_forget(int group) {
    send_order(-group);
}
