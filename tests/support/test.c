// Runs every test, or those whose name or file contains one of the arguments. An argument that
// begins with a dash leaves such tests out.
#include "tests/support/test.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Deferred {
    void (*release)(void *resource);
    void *resource;
    struct Deferred *earlier;
} Deferred;

static Test *first_test;
static Test **last_link = &first_test;
static const Test *running;
static Deferred *deferred;
static jmp_buf leave_test;
static char build_folder[4096] = ".";

void test_register(Test *test) {
    *last_link = test;
    last_link = &test->next;
}

void test_fail(const char *file, int line, const char *format, ...) {
    printf("FAIL %s (%s:%d): ", running->name, file, line);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf("\n");
    fflush(stdout);
    longjmp(leave_test, 1);
}

void test_check_equal(const char *file, int line, const char *what, long long actual,
                      long long expected) {
    if (actual != expected)
        test_fail(file, line, "%s is %lld, not %lld", what, actual, expected);
}

void test_check_text(const char *file, int line, const char *actual, const char *expected) {
    if (strcmp(actual, expected) != 0)
        test_fail(file, line, "got\n%s\ninstead of\n%s", actual, expected);
}

void test_check_contains(const char *file, int line, const char *text, const char *part) {
    if (!strstr(text, part))
        test_fail(file, line, "\"%s\" is not in\n%s", part, text);
}

void test_defer(void (*release)(void *resource), void *resource) {
    Deferred *entry = malloc(sizeof *entry);
    CHECK(entry);
    *entry = (Deferred){release, resource, deferred};
    deferred = entry;
}

static void release_deferred(void) {
    while (deferred) {
        Deferred *entry = deferred;
        deferred = entry->earlier;
        entry->release(entry->resource);
        free(entry);
    }
}

const char *test_build_folder(void) {
    return build_folder;
}

static void find_build_folder(const char *program) {
    size_t length = strlen(program);
    while (length > 0 && program[length - 1] != '/' && program[length - 1] != '\\')
        length--;
    if (length > 0)
        snprintf(build_folder, sizeof build_folder, "%.*s", (int)length - 1, program);
}

static bool is_wanted(const Test *test, int argc, char **argv) {
    bool picks = false;
    bool is_picked = false;
    for (int i = 1; i < argc; i++) {
        bool leaves_out = argv[i][0] == '-';
        const char *word = argv[i] + leaves_out;
        bool matches = strstr(test->name, word) || strstr(test->file, word);
        if (leaves_out && matches)
            return false;
        picks |= !leaves_out;
        is_picked |= matches;
    }
    return is_picked || !picks;
}

static bool passes(const Test *test) {
    running = test;
    if (setjmp(leave_test))
        return false;
    running->run();
    return true;
}

int main(int argc, char **argv) {
    find_build_folder(argv[0]);
    int passed = 0;
    int failed = 0;
    for (const Test *test = first_test; test; test = test->next) {
        if (!is_wanted(test, argc, argv))
            continue;
        if (passes(test))
            passed++;
        else
            failed++;
        release_deferred();
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0 || passed == 0;
}
