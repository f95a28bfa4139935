// Runs a search: sizes the table, sets the threads to work and picks the result.
#include "engine/brain.h"

#include "engine/game/rules.h"
#include "engine/os/clock.h"
#include "search/deepen.h"
#include "search/report.h"
#include "search/threads.h"

// For sizing the table: a thread's usual speed, and how many moves' worth of nodes to keep.
enum { NODES_PER_US = 1, MOVES_KEPT = 2 };

void brain_stop(Brain *brain) {
    atomic_store(&brain->interrupted, true);
}

void brain_resume(Brain *brain) {
    atomic_store(&brain->interrupted, false);
}

bool brain_is_stopped(const Brain *brain) {
    return atomic_load(&brain->interrupted);
}

const char *brain_kernel_name(void) {
    return model_kernel_name();
}

bool brain_check_kernel(Error *error) {
    return model_check_kernel(error);
}

static uint64_t tighter(uint64_t limit, uint64_t other) {
    return other && other < limit ? other : limit;
}

static uint64_t expected_nodes(const Search *search, int threads) {
    enum { SHALLOW_NODES = 1000, GROWTH_BITS_LIMIT = 40 };
    uint64_t nodes = (uint64_t)SHALLOW_NODES
                     << min_int(search->max_depth * 2 / 3, GROWTH_BITS_LIMIT);
    nodes = tighter(nodes, search->max_nodes);
    // A search by nodes or depth must not vary with a clock that it never reaches.
    uint64_t headroom = search->limits->nodes || search->limits->depth ? 8 : 1;
    if (search->budget.maximum_us != NO_TIME_LIMIT)
        nodes = tighter(
            nodes,
            (uint64_t)search->budget.maximum_us * NODES_PER_US * (uint64_t)threads * headroom + 1);
    return nodes * MOVES_KEPT;
}

// The last resort, without memory to search in: win, block, or play any legal point.
static void answer_by_rules(const Position *position, BrainResult *result) {
    *result = (BrainResult){.depth = 1, .shortage = "not enough memory to search", .failed = true};
    Stone us = position->to_move;
    int best = -1;
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        if (position_at(position, point) != EMPTY)
            continue;
        int worth = us == BLACK && rules_foul(position, point) != FOUL_NONE
                        ? 0
                        : 1 + rules_wins(position, point, stone_opponent(us), NULL) +
                              2 * rules_wins(position, point, us, NULL);
        if (worth > best) {
            best = worth;
            result->line_count = 1;
            result->lines[0] = (BrainLine){.win_rate = 0.5, .length = 1, .pv = {point}};
        }
    }
}

void brain_search(Brain *brain, const Position *position, const BrainLimits *limits,
                  BrainResult *result) {
    int64_t start_us = limits->start_us ? limits->start_us : os_now_us();
    if (!resources_prepare_search(brain, position->rule)) {
        answer_by_rules(position, result);
        return;
    }
    Search search;
    threads_plan(brain, &search, position, limits, start_us);
    search.max_nodes = tighter(search.max_nodes, search.skill->nodes);
    if (!tt_begin_search(&brain->tt, expected_nodes(&search, brain->worker_count)))
        brain->shortage = "not enough memory for the hash table, so using a smaller one";
    int count = threads_run(brain, &search, deepen);
    report_result(threads_choose(brain, count), result);
    for (int i = 0; i < count; i++)
        result->depth = max_int(result->depth, brain->workers[i]->finished_depth);
    result->shortage = brain->shortage;
}
