// TEST(name) { ... } anywhere under tests/ defines a test. A failed check reports and ends it.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include "engine/error.h"

#include <string.h>

typedef struct Test {
    const char *name, *file;
    void (*run)(void);
    struct Test *next;
} Test;

void test_register(Test *test);

// Reports and leaves the running test. Only its own thread may call this.
_Noreturn void test_fail(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);

void test_check_equal(const char *file, int line, const char *what, long long actual,
                      long long expected);
void test_check_text(const char *file, int line, const char *actual, const char *expected);
void test_check_contains(const char *file, int line, const char *text, const char *part);

// Calls `release` when the running test ends, passed or failed; the latest comes first.
void test_defer(void (*release)(void *resource), void *resource);

// The folder that holds the test program, the programs under test and mocks/.
const char *test_build_folder(void);

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static Test test = {#name, __FILE__, name, NULL};                                          \
        test_register(&test);                                                                      \
    }                                                                                              \
    static void name(void)

#define CHECK_THAT(condition, ...)                                                                 \
    ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
#define CHECK(condition) CHECK_THAT(condition, "%s", #condition)
#define CHECK_EQ(actual, expected)                                                                 \
    test_check_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))
#define CHECK_TEXT(actual, expected) test_check_text(__FILE__, __LINE__, actual, expected)
#define CHECK_CONTAINS(text, part) test_check_contains(__FILE__, __LINE__, text, part)

#endif
