// The limits whose breach forfeits a game: time and memory.
#include "engine/os/clock.h"
#include "search/resources.h"
#include "tests/support/brains.h"
#include "tests/support/run.h"
#include "tests/support/samples.h"

static const char QUIET[] = "h8i9j8i7";

// The clock is set to have run out already, so any depth after the first is one too many. The node
// limit only ends a search that overlooks the deadline.
TEST(no_search_goes_on_past_its_deadline) {
    enum { LIMIT_MS = 100000, NODES = 20000 };
    static const BrainLimits LIMITS[] = {
        {.turn_ms = LIMIT_MS},
        {.turn_ms = LIMIT_MS, .analyse = true},
        {.left_ms = LIMIT_MS, .increment_ms = 10 * LIMIT_MS, .analyse = true},
        {.turn_ms = LIMIT_MS, .left_ms = 100 * LIMIT_MS, .analyse = true},
    };
    Position position = sample_from_moves(RULE_FREESTYLE, QUIET);
    for (int i = 0; i < COUNT(LIMITS); i++) {
        Brain *brain = test_brain(1);
        BrainLimits limits = LIMITS[i];
        limits.nodes = NODES;
        CHECK(test_search(brain, &position, limits)->depth > 1);
        limits.start_us = os_now_us() - LIMIT_MS * 1000;
        brain_clear(brain);
        CHECK_EQ(test_search(brain, &position, limits)->depth, 1);
        if (limits.turn_ms)
            CHECK(test_solve(brain, &position, limits)->nodes < NODES / 10);
    }
}

// Moves the start of the search back by its whole time, once it is well under way.
static void let_time_run_out(const BrainResult *result, void *context) {
    Search *search = ((Brain *)context)->workers[0]->search;
    if (result->depth == 9)
        search->start_us -= search->limits->turn_ms * 1000;
}

TEST(a_deadline_cuts_a_depth_short) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, QUIET);
    BrainLimits limits = {.turn_ms = 1000000, .depth = 9, .analyse = true};
    uint64_t nodes = test_search(brain, &position, limits)->nodes;
    limits.depth = 12;
    limits.progress = let_time_run_out;
    limits.context = brain;
    brain_clear(brain);
    const BrainResult *result = test_search(brain, &position, limits);
    CHECK(result->depth == 9 && result->nodes < nodes + 1000);
}

// The sanitizers keep much memory of their own.
#ifndef FIVEFOLD_DEBUG
enum { MEMORY_LIMIT = 30000000 };

// An endless search spreads over the whole table from its first nodes. This one is followed to
// `*depth`, or until it passes the limit, and then `*depth` is set.
static uint64_t peak_of_an_endless_search(int max_memory, int threads, int *depth) {
    Dialogue *dialogue = DIALOGUE("fivefold");
    dialogue_send(dialogue, run_format("START 20\nINFO rule 1\nINFO max_memory %d\n"
                                       "INFO thread_num %d\nINFO timeout_turn 1000000\n"
                                       "INFO show_detail 1\nTURN 3,3\n",
                                       max_memory, threads));
    uint64_t peak = 1;
    int reached = 0;
    while (reached < *depth && peak > 0 && peak <= MEMORY_LIMIT) {
        const char *line = dialogue_line(dialogue);
        CHECK(line);
        reached += strstr(line, "MESSAGE depth ") != NULL;
        peak = process_peak_bytes(dialogue_process(dialogue));
    }
    *depth = reached;
    // An END alone may reach a slow reader together with the TURN, and then waits for the move.
    dialogue_send(dialogue, "YXSTOP\nEND\n");
    CHECK_EQ(dialogue_wait(dialogue).status, 0);
    return peak;
}

TEST(the_engine_stays_within_max_memory) {
    int depth = 20;
    uint64_t unlimited = peak_of_an_endless_search(0, 1, &depth);
    if (unlimited == 0) // this system does not tell
        return;
    CHECK(unlimited > MEMORY_LIMIT);
    depth = max_int(depth + 1, 12);
    CHECK(peak_of_an_endless_search(MEMORY_LIMIT, 1, &depth) < MEMORY_LIMIT);
    CHECK(peak_of_an_endless_search(MEMORY_LIMIT, 4, &depth) < MEMORY_LIMIT);
}
#endif
