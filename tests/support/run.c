#include "tests/support/run.h"

#include "engine/base/random.h"
#include "engine/base/text.h"
#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "engine/os/thread.h"

#include <stdlib.h>

#ifdef _WIN32
#define PROGRAM_SUFFIX ".exe"
#else
#define PROGRAM_SUFFIX ""
#endif

enum { PATIENCE_US = 60000000, MAX_ARGUMENTS = 128, MAX_BYTES = 256 << 20 };

struct Dialogue {
    const char *name;
    Process *process;
    Text output, errors;
    size_t taken; // of the output, by dialogue_line
    const char *input;
    OsThread *writer;
};

static char folder[OS_PATH_SIZE]; // empty until the test needs it

char *run_format(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    char *string = text.data ? text.data : calloc(1, 1);
    test_defer(free, string);
    CHECK(string && !text.failed);
    return string;
}

int run_count(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part))
        count++;
    return count;
}

static const char *in_build_folder(const char *name) {
    char build[OS_PATH_SIZE];
    CHECK(os_executable_folder(build));
    return run_format("%s/%s", build, name);
}

const char *run_program_path(const char *name) {
    bool absolute = name[0] == '/' || strchr(name, ':');
    return absolute ? name : in_build_folder(run_format("%s" PROGRAM_SUFFIX, name));
}

// Removal is tried first, so that a link to a folder is never followed.
static void remove_tree(const char *path) {
    OsListing listing;
    if (os_path_remove(path) || !os_folder_list(path, &listing, NULL))
        return;
    char child[OS_PATH_SIZE];
    for (int i = 0; i < listing.count; i++)
        if (os_path_join(child, path, listing.names[i]))
            remove_tree(child);
    os_listing_free(&listing);
    os_path_remove(path);
}

static void remove_folder(void *unused) {
    (void)unused;
    remove_tree(folder);
    folder[0] = '\0';
}

static const char *temporary_folder(void) {
    if (!folder[0]) {
        unsigned long long unique = random_mix((uint64_t)os_now_us() ^ (uintptr_t)folder);
        snprintf(folder, sizeof folder, "%s", in_build_folder(run_format("test-%llx", unique)));
        test_defer(remove_folder, NULL);
        Error error;
        CHECK_THAT(os_folder_make(folder, &error), "%s", error.text);
    }
    return folder;
}

const char *run_path(const char *name) {
    return run_format("%s/%s", temporary_folder(), name);
}

const char *run_write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = run_path(name);
    const char *parent = run_format("%.*s", (int)(os_path_name(path) - path - 1), path);
    Error error;
    CHECK_THAT(os_folder_make(parent, &error), "%s", error.text);
    FILE *file = os_file_open(path, "w", &error);
    CHECK_THAT(file, "%s", error.text);
    size_t written = fwrite(bytes, 1, size, file);
    CHECK(fclose(file) == 0 && written == size);
    return path;
}

const char *run_write(const char *name, const char *text) {
    return run_write_bytes(name, text, strlen(text));
}

char *run_read(const char *name) {
    Error error;
    char *text = os_file_read(run_path(name), MAX_BYTES, NULL, &error);
    CHECK_THAT(text, "%s", error.text);
    test_defer(free, text);
    return text;
}

bool run_exists(const char *name) {
    return os_path_kind(run_path(name)) != OS_MISSING;
}

static int64_t deadline(void) {
    return os_now_us() + PATIENCE_US;
}

static void destroy_dialogue(void *argument) {
    Dialogue *dialogue = argument;
    if (dialogue->writer) {
        process_kill(dialogue->process);
        os_thread_join(dialogue->writer);
    }
    process_destroy(dialogue->process);
    text_free(&dialogue->output);
    text_free(&dialogue->errors);
    free(dialogue);
}

Dialogue *dialogue_start(const char *const *arguments) {
    const char *command[MAX_ARGUMENTS + 1] = {run_program_path(arguments[0])};
    for (int i = 1; arguments[i]; i++) {
        CHECK(i < MAX_ARGUMENTS);
        command[i] = arguments[i];
    }
    const char *working_folder = temporary_folder();
    Dialogue *dialogue = calloc(1, sizeof *dialogue);
    CHECK(dialogue);
    test_defer(destroy_dialogue, dialogue);
    Error error;
    dialogue->name = command[0];
    dialogue->process = process_start(command, working_folder, &error);
    CHECK_THAT(dialogue->process, "%s", error.text);
    return dialogue;
}

Process *dialogue_process(Dialogue *dialogue) {
    return dialogue->process;
}

void dialogue_send(Dialogue *dialogue, const char *text) {
    CHECK_THAT(process_write(dialogue->process, text, strlen(text), deadline()),
               "%s did not take %s", dialogue->name, text);
}

// False at the end of the output.
static bool read_more(Dialogue *dialogue) {
    char bytes[16384];
    size_t length = sizeof bytes;
    ProcessRead read = process_read(dialogue->process, bytes, &length, deadline());
    CHECK_THAT(read != PROCESS_SILENT, "%s fell silent after\n%s%s", dialogue->name,
               text_string(&dialogue->output), text_string(&dialogue->errors));
    Text *text = read == PROCESS_OUTPUT ? &dialogue->output : &dialogue->errors;
    text_add_bytes(text, bytes, length);
    CHECK_THAT(text->length < MAX_BYTES && !text->failed, "%s writes too much", dialogue->name);
    return read != PROCESS_CLOSED;
}

const char *dialogue_line(Dialogue *dialogue) {
    do {
        const char *line = text_string(&dialogue->output) + dialogue->taken;
        const char *end = strchr(line, '\n');
        if (end) {
            dialogue->taken += (size_t)(end - line) + 1;
            return run_format("%.*s", (int)(end - line) - (end > line && end[-1] == '\r'), line);
        }
    } while (read_more(dialogue));
    return NULL;
}

Outcome dialogue_wait(Dialogue *dialogue) {
    while (read_more(dialogue)) {
    }
    Outcome outcome = {0};
    CHECK_THAT(process_wait(dialogue->process, deadline(), &outcome.status), "%s did not exit",
               dialogue->name);
    read_more(dialogue); // standard error may outlast the output
    outcome.output = text_string(&dialogue->output) + dialogue->taken;
    outcome.errors = text_string(&dialogue->errors);
    return outcome;
}

Outcome dialogue_finish(Dialogue *dialogue) {
    process_close_input(dialogue->process);
    return dialogue_wait(dialogue);
}

// A program may exit without reading all of its input.
static void write_input(void *argument) {
    Dialogue *dialogue = argument;
    process_write(dialogue->process, dialogue->input, strlen(dialogue->input), deadline());
    process_close_input(dialogue->process);
}

Outcome run_program(const char *input, const char *const *arguments) {
    const char *copy = run_format("%s", input);
    Dialogue *dialogue = dialogue_start(arguments);
    dialogue->input = copy;
    dialogue->writer = os_thread_start(write_input, dialogue);
    CHECK(dialogue->writer);
    return dialogue_wait(dialogue);
}
