#include "search/solver/effort.h"

#include "engine/os/clock.h"

// Most problems are small, and touching a large table takes longer than they do.
enum { SMALL_TABLE = 1 << 14, MEDIUM_TABLE = 1 << 20, OVERFILL = 4 };

// The extension of the time stays inside the margin that the time plan keeps back.
enum { SPARE_NODES = 100000, SPARE_TIME_SHARE = 25, MAX_SPARE_MS = 200 };

bool effort_begin(Effort *effort, Brain *brain, Rule rule, const BrainLimits *limits,
                  bool keeps_proof) {
    uint64_t nodes = limits->nodes ? limits->nodes : UINT64_MAX;
    *effort =
        (Effort){.brain = brain,
                 .limits = {.start_us = limits->start_us ? limits->start_us : os_now_us(),
                            .turn_ms = limits->turn_ms,
                            .nodes = nodes,
                            .depth = limits->depth,
                            .analyse = true},
                 .least_table_nodes = keeps_proof ? MEDIUM_TABLE : SMALL_TABLE,
                 .most_table_nodes = keeps_proof && nodes < MEDIUM_TABLE ? MEDIUM_TABLE : nodes};
    bool is_ready = resources_prepare_search(brain, rule);
    effort->shortage = is_ready ? brain->shortage : "not enough memory to search";
    if (is_ready)
        effort_size_table(effort);
    return is_ready;
}

bool effort_is_spent(const Effort *effort) {
    TimeBudget budget = timeman_plan(&effort->limits, MAX_POINTS);
    return effort->nodes >= effort->limits.nodes || brain_is_stopped(effort->brain) ||
           os_now_us() - effort->limits.start_us >= budget.maximum_us;
}

BrainLimits effort_allot(const Effort *effort, uint64_t nodes) {
    BrainLimits limits = effort->limits;
    uint64_t left = limits.nodes > effort->nodes ? limits.nodes - effort->nodes : 1;
    limits.nodes = nodes < 1 ? 1 : nodes < left ? nodes : left;
    return limits;
}

// A table that grows loses most of its entries, so it grows seldom, and drops the rest rather than
// keep half a proof.
void effort_size_table(Effort *effort) {
    uint64_t nodes = effort->nodes < SMALL_TABLE / 2           ? SMALL_TABLE
                     : effort->nodes < OVERFILL * MEDIUM_TABLE ? MEDIUM_TABLE
                                                               : UINT64_MAX;
    nodes = nodes > effort->least_table_nodes ? nodes : effort->least_table_nodes;
    nodes = nodes < effort->most_table_nodes ? nodes : effort->most_table_nodes;
    if (nodes == effort->table_nodes)
        return;
    effort->table_nodes = nodes;
    TranspositionTable *table = &effort->brain->tt;
    size_t used = table->used;
    if (!tt_begin_search(table, nodes))
        effort->shortage = "not enough memory for the hash table, so using a smaller one";
    if (table->used != used) {
        tt_clear(table);
        tt_begin_search(table, nodes);
    }
}

void effort_extend(Effort *effort) {
    BrainLimits *limits = &effort->limits;
    limits->nodes = 2 * effort->nodes + SPARE_NODES;
    limits->depth = 0;
    if (limits->turn_ms <= INT64_MAX - MAX_SPARE_MS)
        limits->turn_ms += min_int64(limits->turn_ms / SPARE_TIME_SHARE, MAX_SPARE_MS);
}
