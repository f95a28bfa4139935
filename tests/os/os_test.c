#include "engine/os/clock.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"
#include "tests/support/test.h"

TEST(the_clock_advances_through_a_sleep) {
    int64_t start_us = os_now_us();
    os_sleep_ms(30);
    // Windows wakes on a coarser clock than it tells.
    CHECK(os_now_us() - start_us >= 10000);
}

TEST(pages_are_zeroed_aligned_and_whole) {
    static const size_t SIZES[] = {1, 4096, (2 << 20) + 1};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        volatile char *pages = os_pages_alloc(SIZES[i]);
        CHECK(pages);
        CHECK_EQ((uintptr_t)pages % 4096, 0);
        CHECK_EQ(pages[0] | pages[SIZES[i] - 1], 0);
        pages[SIZES[i] - 1] = 1;
        os_pages_free((void *)pages, SIZES[i]);
    }
}

TEST(pages_that_cannot_be_had_are_null) {
    CHECK(!os_pages_alloc(SIZE_MAX - 4096));
}

enum { PLAYERS = 3, TURNS = 20 };

typedef struct {
    OsMonitor *monitor;
    int joined, turn;
} Table;

// Takes every third turn, so it finishes only if waiting and waking work.
static void take_turns(void *argument) {
    Table *table = argument;
    os_monitor_lock(table->monitor);
    int seat = table->joined++;
    for (int i = 0; i < TURNS; i++) {
        while (table->turn % PLAYERS != seat)
            os_monitor_wait(table->monitor);
        table->turn++;
        os_monitor_wake_all(table->monitor);
    }
    os_monitor_unlock(table->monitor);
}

TEST(threads_take_turns_under_a_monitor) {
    Table table = {.monitor = os_monitor_create()};
    CHECK(table.monitor);
    OsThread *threads[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        threads[i] = os_thread_start(take_turns, &table);
        CHECK(threads[i]);
    }
    for (int i = 0; i < PLAYERS; i++)
        os_thread_join(threads[i]);
    os_monitor_destroy(table.monitor);
    CHECK_EQ(table.turn, PLAYERS * TURNS);
}
