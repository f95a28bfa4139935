#define _POSIX_C_SOURCE 200809L
#include "engine/os/process.h"

#include "engine/os/clock.h"
#include "engine/os/reaper.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

// The child's three standard files, and a pipe on which it tells why exec failed.
enum { INPUT, OUTPUT, ERRORS, FAILURE, PIPE_COUNT };
enum { PATH_SIZE = 8192, MAX_GENERATIONS = 8, WANTED_FILES = 8192 };

struct Process {
    pid_t id;              // also its group; not reaped before process_destroy, so never reused
    int files[PIPE_COUNT]; // our ends; -1 once closed
};

// Keeps one thread's fork from inheriting another's pipes before they are marked close-on-exec.
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static void close_file(int *file) {
    if (*file >= 0)
        close(*file);
    *file = -1;
}

// The usual limit of 1024 is used up by 170 games at a time.
static void raise_file_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= WANTED_FILES)
        return;
    limit.rlim_cur = limit.rlim_max < WANTED_FILES ? limit.rlim_max : WANTED_FILES;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static bool open_pipes(int ours[PIPE_COUNT], int theirs[PIPE_COUNT]) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2];
        if (pipe(ends) != 0)
            return false;
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        ours[i] = ends[i == INPUT];
        theirs[i] = ends[i != INPUT];
    }
    return fcntl(ours[INPUT], F_SETFL, O_NONBLOCK) == 0;
}

static _Noreturn void become_child(const char *program, const char *const *arguments,
                                   const char *folder, const int files[PIPE_COUNT]) {
    // In a group of its own it misses the terminal's Ctrl-C, and can be killed with its children.
    setpgid(0, 0);
    reaper_watch(getpid());
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); // in case the reaper is killed along with us
#endif
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    for (int i = INPUT; i <= ERRORS; i++)
        dup2(files[i], i);
    if (!folder || chdir(folder) == 0)
        execvp(program, (char *const *)arguments);
    int cause = errno;
    _exit(write(files[FAILURE], &cause, sizeof cause) < 0 ? 126 : 127);
}

// Returns 0 or an errno value.
static int spawn(Process *process, const char *program, const char *const *arguments,
                 const char *folder) {
    int theirs[PIPE_COUNT] = {-1, -1, -1, -1};
    pthread_mutex_lock(&starting);
    signal(SIGPIPE, SIG_IGN);
    raise_file_limit();
    if (reaper_start() && open_pipes(process->files, theirs))
        process->id = fork();
    if (process->id == 0)
        become_child(program, arguments, folder, theirs);
    int cause = process->id < 0 ? errno : 0;
    for (int i = 0; i < PIPE_COUNT; i++)
        close_file(&theirs[i]);
    pthread_mutex_unlock(&starting);
    while (process->id > 0 && read(process->files[FAILURE], &cause, sizeof cause) < 0 &&
           errno == EINTR)
        continue;
    close_file(&process->files[FAILURE]);
    return cause;
}

Process *process_start(const char *const *arguments, const char *folder, Error *error) {
    const char *program = arguments[0];
    char here[PATH_SIZE];
    char absolute[2 * PATH_SIZE];
    if (folder && program[0] != '/' && strchr(program, '/') && getcwd(here, sizeof here)) {
        snprintf(absolute, sizeof absolute, "%s/%s", here, program);
        program = absolute;
    }
    // Engines find their files by their own name, which must hold in their working folder.
    size_t count = 1;
    while (arguments[count])
        count++;
    const char **renamed = (const char **)calloc(count + 1, sizeof *renamed);
    Process *process = malloc(sizeof *process);
    int cause = ENOMEM;
    if (process)
        *process = (Process){.id = -1, .files = {-1, -1, -1, -1}};
    if (process && renamed) {
        for (size_t i = 0; i < count; i++)
            renamed[i] = i ? arguments[i] : program;
        cause = spawn(process, program, renamed, folder);
    }
    free((void *)renamed);
    if (cause == 0)
        return process;
    error_set(error, "cannot start %s: %s", arguments[0], strerror(cause));
    process_destroy(process);
    return NULL;
}

void process_destroy(Process *process) {
    if (!process)
        return;
    if (process->id > 0) {
        kill(-process->id, SIGKILL);
        process_kill(process); // it may have left its group
        reaper_forget(process->id);
        while (waitpid(process->id, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    for (int i = 0; i < PIPE_COUNT; i++)
        close_file(&process->files[i]);
    free(process);
}

static bool poll_until(struct pollfd *files, nfds_t count, int64_t deadline_us) {
    for (;;) {
        int64_t left_ms = (deadline_us - os_now_us() + 999) / 1000;
        int wait_ms = left_ms < 0 ? 0 : left_ms > 60000 ? 60000 : (int)left_ms;
        int ready = poll(files, count, wait_ms);
        if (ready > 0 || (ready == 0 && wait_ms == 0) || (ready < 0 && errno != EINTR))
            return ready > 0;
    }
}

bool process_write(Process *process, const char *bytes, size_t length, int64_t deadline_us) {
    struct pollfd input = {.fd = process->files[INPUT], .events = POLLOUT};
    while (length > 0) {
        ssize_t written = write(input.fd, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if ((errno != EAGAIN && errno != EINTR) || !poll_until(&input, 1, deadline_us)) {
            return false;
        }
    }
    return true;
}

void process_close_input(Process *process) {
    close_file(&process->files[INPUT]);
}

ProcessRead process_read(Process *process, char *bytes, size_t *length, int64_t deadline_us) {
    size_t capacity = *length;
    *length = 0;
    for (;;) {
        bool closed = process->files[OUTPUT] < 0;
        struct pollfd files[] = {{.fd = process->files[OUTPUT], .events = POLLIN},
                                 {.fd = process->files[ERRORS], .events = POLLIN}};
        if (!poll_until(files, 2, closed ? 0 : deadline_us))
            return closed ? PROCESS_CLOSED : PROCESS_SILENT;
        int which = files[0].revents ? OUTPUT : ERRORS;
        ssize_t count = read(process->files[which], bytes, capacity);
        if (count > 0) {
            *length = (size_t)count;
            return which == OUTPUT ? PROCESS_OUTPUT : PROCESS_ERRORS;
        }
        if (count == 0 || errno != EINTR)
            close_file(&process->files[which]);
    }
}

bool process_wait(Process *process, int64_t deadline_us, int *status) {
    for (long pause_ns = 100000;; pause_ns += pause_ns < 10000000 ? pause_ns / 2 : 0) {
        siginfo_t info = {0};
        waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT);
        if (info.si_pid != 0) {
            if (status)
                *status = info.si_status + (info.si_code == CLD_EXITED ? 0 : 128);
            return true;
        }
        if (os_now_us() >= deadline_us)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = pause_ns}, NULL);
    }
}

void process_interrupt(Process *process) {
    kill(process->id, SIGINT);
}

void process_kill(Process *process) {
    kill(process->id, SIGKILL);
}

// Leaves `text` empty when the file cannot be read.
static void read_task_file(long id, long thread, const char *name, char *text, size_t size) {
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", id, thread, name);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = file < 0 ? 0 : read(file, text, size - 1);
    text[count < 0 ? 0 : count] = '\0';
    close_file(&file);
}

static bool has_running_thread(long id, const char *task_folder) {
    DIR *threads = opendir(task_folder);
    if (!threads)
        return false;
    bool is_running = false;
    for (const struct dirent *entry; !is_running && (entry = readdir(threads)) != NULL;) {
        char text[128] = "";
        long thread = strtol(entry->d_name, NULL, 10);
        if (thread > 0)
            read_task_file(id, thread, "stat", text, sizeof text);
        const char *state = strrchr(text, ')'); // it follows the thread's name
        is_running = state && strncmp(state, ") R", 3) == 0;
    }
    closedir(threads);
    return is_running;
}

void process_await_rest(Process *process, int64_t deadline_us) {
    enum { LINKS_OF_ONE_THREAD = 3, PAUSE_NS = 100000 };
    char folder[48];
    struct stat status;
    snprintf(folder, sizeof folder, "/proc/%ld/task", (long)process->id);
    if (stat(folder, &status) != 0 || status.st_nlink <= LINKS_OF_ONE_THREAD)
        return;
    while (os_now_us() < deadline_us && has_running_thread(process->id, folder))
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
}

static uint64_t family_peak_bytes(long id, int generations) {
    char text[4096];
    read_task_file(id, id, "status", text, sizeof text);
    const char *peak = strstr(text, "\nVmHWM:");
    uint64_t bytes = peak ? 1024 * strtoull(peak + strlen("\nVmHWM:"), NULL, 10) : 0;
    read_task_file(id, id, "children", text, sizeof text);
    char *next = text;
    for (long child; generations > 0 && (child = strtol(next, &next, 10)) > 0;)
        bytes += family_peak_bytes(child, generations - 1);
    return bytes;
}

uint64_t process_peak_bytes(Process *process) {
    return family_peak_bytes(process->id, MAX_GENERATIONS);
}
