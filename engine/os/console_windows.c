#include "engine/os/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

// After windows.h, which it needs.
#include <shellapi.h>

enum { CONSOLE_READ_UNITS = 1024, CTRL_Z = 26 };

static _Atomic(void (*)(void)) interrupt_handler;
static atomic_int running_handlers;
static UINT first_code_page;

static void restore_code_page(void) {
    SetConsoleOutputCP(first_code_page);
}

// One block, which lives as long as the process: the pointers, then their text.
static char **utf8_arguments(wchar_t **wide, int count) {
    int room = 0;
    for (int i = 0; i < count; i++)
        room += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
    char **arguments = calloc(1, (size_t)(count + 1) * sizeof *arguments + (size_t)room);
    if (!arguments)
        return NULL;
    char *text = (char *)(arguments + count + 1);
    for (int i = 0; i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text, room, NULL, NULL);
        arguments[i] = text;
        text += size;
        room -= size;
    }
    return arguments;
}

void os_console_init(int *argc, char ***argv) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode)) {
        first_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = wide ? utf8_arguments(wide, count) : NULL;
    LocalFree(wide);
    if (arguments) {
        *argc = count;
        *argv = arguments;
    }
}

bool os_is_terminal(FILE *stream) {
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) &&
           (stream == stdin || SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}

static BOOL WINAPI call_interrupt_handler(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    running_handlers++;
    void (*handler)(void) = atomic_load(&interrupt_handler);
    if (handler)
        handler();
    running_handlers--;
    return handler != NULL;
}

void os_on_interrupt(void (*handler)(void)) {
    bool had_one = atomic_exchange(&interrupt_handler, handler) != NULL;
    if (had_one != (handler != NULL))
        SetConsoleCtrlHandler(call_interrupt_handler, handler != NULL);
    while (!handler && running_handlers > 0)
        continue;
}

static OsOutput output_failure(void) {
    bool is_pipe = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
    return is_pipe ? OS_OUTPUT_CLOSED : OS_OUTPUT_FAILED;
}

OsOutput os_output_flush(void) {
    return fflush(stdout) == 0 && !ferror(stdout) ? OS_OUTPUT_OK : output_failure();
}

OsOutput os_output_write(const void *data, size_t size) {
    for (const char *rest = data; size > 0;) {
        DWORD written = 0;
        if (!WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), rest, (DWORD)size, &written, NULL))
            return output_failure();
        rest += written;
        size -= written;
    }
    return OS_OUTPUT_OK;
}

// The console gives letters beyond ASCII only as UTF-16.
static size_t read_console(HANDLE input, char *buffer, size_t capacity) {
    wchar_t wide[CONSOLE_READ_UNITS];
    DWORD wanted = capacity / 3 < CONSOLE_READ_UNITS ? (DWORD)(capacity / 3) : CONSOLE_READ_UNITS;
    DWORD count = 0;
    while (count == 0) // Ctrl-C ends a read with nothing
        if (!ReadConsoleW(input, wide, wanted, &count, NULL))
            return 0;
    if (wide[0] == CTRL_Z)
        return 0;
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, buffer, (int)(3 * wanted),
                                       NULL, NULL);
}

size_t os_input_read(void *buffer, size_t capacity) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(input, &mode))
        return read_console(input, buffer, capacity);
    DWORD count = 0;
    // An empty write to a pipe wakes its reader with nothing, which is not the end. But that is how
    // a Unix pipe ends under wine, and such a one cannot be peeked at.
    while (ReadFile(input, buffer, (DWORD)capacity, &count, NULL))
        if (count > 0 || !PeekNamedPipe(input, NULL, 0, NULL, NULL, NULL))
            return count;
    return 0;
}

bool os_input_ready(void) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (GetFileType(input) != FILE_TYPE_PIPE)
        return GetFileType(input) == FILE_TYPE_DISK;
    DWORD waiting = 0;
    return !PeekNamedPipe(input, NULL, 0, NULL, &waiting, NULL) || waiting > 0;
}
