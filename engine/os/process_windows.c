#include "engine/os/process.h"

#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "engine/os/wide_windows.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <psapi.h>

enum { TO_CHILD, FROM_CHILD, CHILD_ERRORS, PIPE_COUNT };
enum { PIPE_SIZE = 65536, COMMAND_SIZE = 32768, MAX_FAMILY = 64, KILLED_STATUS = 137 };

// Only named pipes can be waited on with a deadline. A read stays pending between calls.
typedef struct {
    HANDLE handle; // NULL once closed
    OVERLAPPED operation;
    bool pending;
    DWORD taken, filled;
    char bytes[4096];
} Pipe;

struct Process {
    HANDLE job; // the system kills its processes when this handle closes
    PROCESS_INFORMATION child;
    Pipe pipes[PIPE_COUNT];
};

// Keeps one thread's child from inheriting another's pipes.
static SRWLOCK starting = SRWLOCK_INIT;

static void close_handle(HANDLE *handle) {
    if (*handle && *handle != INVALID_HANDLE_VALUE)
        CloseHandle(*handle);
    *handle = NULL;
}

static void close_pipe(Pipe *pipe) {
    DWORD count;
    if (pipe->pending) {
        CancelIoEx(pipe->handle, &pipe->operation);
        GetOverlappedResult(pipe->handle, &pipe->operation, &count, TRUE);
    }
    pipe->pending = false;
    close_handle(&pipe->handle);
    close_handle(&pipe->operation.hEvent);
}

static bool open_pipe(Pipe *pipe, bool outward, HANDLE *theirs) {
    static unsigned long serial;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\fivefold-%lu-%lu", GetCurrentProcessId(), serial++);
    DWORD mode = outward ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    pipe->handle =
        CreateNamedPipeA(name, mode | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    pipe->operation.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (pipe->handle == INVALID_HANDLE_VALUE || !pipe->operation.hEvent)
        return false;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    DWORD access = outward ? GENERIC_READ : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    *theirs = CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
    return *theirs != INVALID_HANDLE_VALUE;
}

// The C runtime takes backslashes literally, except for those that come before a quote. Returns
// the new end, which is at most two bytes a character and three more further on.
static char *add_quoted(char *end, const char *argument) {
    *end++ = '"';
    for (size_t backslashes = 0;; argument++) {
        if (*argument == '"' || !*argument)
            for (size_t i = 0; i < backslashes + (*argument == '"'); i++)
                *end++ = '\\';
        if (!*argument)
            break;
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *end++ = *argument;
    }
    *end++ = '"';
    *end++ = ' ';
    return end;
}

static bool write_command(wchar_t command[COMMAND_SIZE], const char *const *arguments) {
    // Engines find their files by their own name, which must hold in their working folder.
    char program[OS_PATH_SIZE];
    wchar_t absolute[OS_PATH_SIZE];
    bool resolved = strpbrk(arguments[0], "/\\") &&
                    wide_from_utf8(command, COMMAND_SIZE, arguments[0]) &&
                    _wfullpath(absolute, command, OS_PATH_SIZE) &&
                    wide_to_utf8(program, OS_PATH_SIZE, absolute);
    size_t size = 2 * (sizeof program + strlen(arguments[0]));
    for (int i = 1; arguments[i]; i++)
        size += 2 * strlen(arguments[i]) + 3;
    char *text = malloc(size);
    if (!text)
        return false;
    char *end = add_quoted(text, resolved ? program : arguments[0]);
    for (int i = 1; arguments[i]; i++)
        end = add_quoted(end, arguments[i]);
    end[-1] = '\0';
    bool written = wide_from_utf8(command, COMMAND_SIZE, text);
    free(text);
    return written;
}

static bool create_job(Process *process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    // Without the second flag a crash would wait in a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    process->job = CreateJobObjectW(NULL, NULL);
    return process->job && SetInformationJobObject(process->job, JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits);
}

// Returns 0 or a system error code.
static DWORD spawn(Process *process, const char *const *arguments, const char *folder) {
    wchar_t command[COMMAND_SIZE];
    wchar_t wide_folder[OS_PATH_SIZE];
    if (!write_command(command, arguments) ||
        (folder && !wide_from_utf8(wide_folder, OS_PATH_SIZE, folder)))
        return ERROR_FILENAME_EXCED_RANGE;
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    AcquireSRWLockExclusive(&starting);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // In a group of its own the child misses the terminal's Ctrl-C.
    bool started =
        create_job(process) && open_pipe(&process->pipes[TO_CHILD], true, &start.hStdInput) &&
        open_pipe(&process->pipes[FROM_CHILD], false, &start.hStdOutput) &&
        open_pipe(&process->pipes[CHILD_ERRORS], false, &start.hStdError) &&
        CreateProcessW(NULL, command, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                       NULL, folder ? wide_folder : NULL, &start, &process->child) &&
        AssignProcessToJobObject(process->job, process->child.hProcess) &&
        ResumeThread(process->child.hThread) != (DWORD)-1;
    DWORD cause = started ? 0 : GetLastError();
    close_handle(&start.hStdInput);
    close_handle(&start.hStdOutput);
    close_handle(&start.hStdError);
    ReleaseSRWLockExclusive(&starting);
    return cause;
}

Process *process_start(const char *const *arguments, const char *folder, Error *error) {
    Process *process = calloc(1, sizeof *process);
    DWORD cause = process ? spawn(process, arguments, folder) : ERROR_NOT_ENOUGH_MEMORY;
    if (cause == 0)
        return process;
    if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
        error_set(error, "cannot start %s: No such file or directory", arguments[0]);
    else
        error_set(error, "cannot start %s: system error %lu", arguments[0], cause);
    process_destroy(process);
    return NULL;
}

void process_destroy(Process *process) {
    if (!process)
        return;
    if (process->child.hProcess) {
        TerminateJobObject(process->job, KILLED_STATUS);
        process_kill(process); // it may never have joined the job
        WaitForSingleObject(process->child.hProcess, INFINITE);
    }
    for (int i = 0; i < PIPE_COUNT; i++)
        close_pipe(&process->pipes[i]);
    close_handle(&process->child.hThread);
    close_handle(&process->child.hProcess);
    close_handle(&process->job);
    free(process);
}

static DWORD ms_until(int64_t deadline_us) {
    int64_t left_ms = (deadline_us - os_now_us() + 999) / 1000;
    return left_ms < 0 ? 0 : left_ms >= INFINITE ? INFINITE : (DWORD)left_ms;
}

bool process_write(Process *process, const char *bytes, size_t length, int64_t deadline_us) {
    Pipe *pipe = &process->pipes[TO_CHILD];
    while (length > 0) {
        DWORD count = length < PIPE_SIZE ? (DWORD)length : PIPE_SIZE;
        if (!pipe->handle || (!WriteFile(pipe->handle, bytes, count, NULL, &pipe->operation) &&
                              GetLastError() != ERROR_IO_PENDING))
            return false;
        if (WaitForSingleObject(pipe->operation.hEvent, ms_until(deadline_us)) != WAIT_OBJECT_0)
            CancelIoEx(pipe->handle, &pipe->operation);
        if (!GetOverlappedResult(pipe->handle, &pipe->operation, &count, TRUE))
            return false;
        bytes += count;
        length -= count;
    }
    return true;
}

void process_close_input(Process *process) {
    close_pipe(&process->pipes[TO_CHILD]);
}

// Returns true if bytes are waiting. Otherwise it leaves the pipe closed, or with a read pending.
static bool fill(Pipe *pipe) {
    while (pipe->handle && pipe->taken == pipe->filled) {
        if (!pipe->pending)
            pipe->pending =
                ReadFile(pipe->handle, pipe->bytes, sizeof pipe->bytes, NULL, &pipe->operation) ||
                GetLastError() == ERROR_IO_PENDING;
        DWORD count = 0;
        bool done =
            pipe->pending && GetOverlappedResult(pipe->handle, &pipe->operation, &count, FALSE);
        if (pipe->pending && !done && GetLastError() == ERROR_IO_INCOMPLETE)
            return false;
        pipe->pending = false;
        pipe->taken = 0;
        pipe->filled = done ? count : 0;
        if (!done)
            close_pipe(pipe);
    }
    return pipe->taken < pipe->filled;
}

ProcessRead process_read(Process *process, char *bytes, size_t *length, int64_t deadline_us) {
    size_t capacity = *length;
    *length = 0;
    for (;;) {
        HANDLE events[2];
        DWORD event_count = 0;
        for (int i = FROM_CHILD; i <= CHILD_ERRORS; i++) {
            Pipe *pipe = &process->pipes[i];
            if (fill(pipe)) {
                size_t waiting = pipe->filled - pipe->taken;
                *length = waiting < capacity ? waiting : capacity;
                memcpy(bytes, pipe->bytes + pipe->taken, *length);
                pipe->taken += (DWORD)*length;
                return i == FROM_CHILD ? PROCESS_OUTPUT : PROCESS_ERRORS;
            }
            if (pipe->handle)
                events[event_count++] = pipe->operation.hEvent;
        }
        if (!process->pipes[FROM_CHILD].handle)
            return PROCESS_CLOSED;
        if (WaitForMultipleObjects(event_count, events, FALSE, ms_until(deadline_us)) >=
            WAIT_OBJECT_0 + event_count)
            return PROCESS_SILENT;
    }
}

bool process_wait(Process *process, int64_t deadline_us, int *status) {
    DWORD code;
    if (WaitForSingleObject(process->child.hProcess, ms_until(deadline_us)) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(process->child.hProcess, &code))
        return false;
    if (status)
        *status = (int)code;
    return true;
}

void process_interrupt(Process *process) {
    GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, process->child.dwProcessId);
}

void process_kill(Process *process) {
    TerminateProcess(process->child.hProcess, KILLED_STATUS);
}

void process_await_rest(Process *process, int64_t deadline_us) {
    (void)process;
    (void)deadline_us;
}

static uint64_t peak_bytes(HANDLE handle) {
    PROCESS_MEMORY_COUNTERS counters = {.cb = sizeof counters};
    return K32GetProcessMemoryInfo(handle, &counters, sizeof counters) ? counters.PeakWorkingSetSize
                                                                       : 0;
}

uint64_t process_peak_bytes(Process *process) {
    union {
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
        ULONG_PTR room[MAX_FAMILY];
    } family = {0};
    QueryInformationJobObject(process->job, JobObjectBasicProcessIdList, &family, sizeof family,
                              NULL);
    const ULONG_PTR *ids = family.list.ProcessIdList;
    uint64_t bytes = peak_bytes(process->child.hProcess);
    for (DWORD i = 0; i < family.list.NumberOfProcessIdsInList; i++) {
        if (ids[i] == process->child.dwProcessId)
            continue;
        HANDLE member = OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, (DWORD)ids[i]);
        bytes += member ? peak_bytes(member) : 0;
        close_handle(&member);
    }
    return bytes;
}
