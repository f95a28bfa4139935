#include "search/resources.h"

#include "engine/os/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1 << 20 };

// What the process holds beside the table: the program, the weights and one rule's tables, and for
// each thread its worker and its stack.
enum { FIXED_BYTES = 11 * MEGABYTE, THREAD_BYTES = 2 * MEGABYTE };

// Only the part of the table that a search needs is touched, so the default can be generous.
static const uint64_t DEFAULT_TABLE_BYTES = (uint64_t)256 * MEGABYTE;
static const uint64_t LARGEST_OWN_CHOICE = (uint64_t)1024 * MEGABYTE;

static void release_rule(Brain *brain, Rule rule) {
    network_destroy(brain->networks[rule]);
    brain->networks[rule] = NULL;
    free(brain->patterns[rule]);
    brain->patterns[rule] = NULL;
}

static void release_weights(Weights *weights) {
    if (weights)
        os_pages_free(weights, sizeof *weights);
}

static void release_workers(Brain *brain, int kept) {
    while (brain->worker_count > kept)
        os_pages_free(brain->workers[--brain->worker_count], sizeof(Worker));
}

Brain *brain_create(void) {
    return calloc(1, sizeof(Brain));
}

void brain_destroy(Brain *brain) {
    if (!brain)
        return;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        release_rule(brain, (Rule)rule);
    release_workers(brain, 0);
    table_free(&brain->table);
    release_weights(brain->weights);
    free(brain);
}

void brain_configure(Brain *brain, const BrainOptions *options) {
    // A weaker level must not remember what a stronger one saw.
    if (options->level != brain->options.level)
        brain_clear(brain);
    brain->options = *options;
}

void brain_prepare(Brain *brain, Rule rule) {
    resources_prepare_rule(brain, rule);
}

bool brain_load_weights(Brain *brain, const char *path, Error *error) {
    // Whole pages, so that no vector of weights straddles two cache lines.
    Weights *weights = os_pages_alloc(sizeof *weights);
    if (!weights)
        return FAIL(error, "out of memory");
    if (!weights_load(path, weights, error)) {
        release_weights(weights);
        return false;
    }
    for (int rule = 0; rule < RULE_COUNT; rule++)
        release_rule(brain, (Rule)rule);
    release_weights(brain->weights);
    brain->weights = weights;
    brain_clear(brain);
    return true;
}

void brain_clear(Brain *brain) {
    table_clear(&brain->table);
    for (int i = 0; i < brain->worker_count; i++)
        memset(&brain->workers[i]->experience, 0, sizeof(Experience));
}

bool resources_prepare_rule(Brain *brain, Rule rule) {
    if (brain->networks[rule])
        return true;
    if (!brain->weights && !brain_load_weights(brain, NULL, NULL))
        return false;
    // Without a memory limit the other rules stay, for input that mixes them.
    for (int other = 0; other < RULE_COUNT; other++)
        if (brain->options.memory_bytes || other == (int)rule)
            release_rule(brain, (Rule)other);
    brain->patterns[rule] = patterns_create(rule);
    if (brain->patterns[rule])
        brain->networks[rule] =
            network_create(brain->weights, brain->patterns[rule], kernels_choose());
    return brain->networks[rule] != NULL;
}

// The memory limit, less what is fixed.
static uint64_t spare_bytes(const BrainOptions *options) {
    if (!options->memory_bytes)
        return UINT64_MAX;
    return options->memory_bytes > FIXED_BYTES ? options->memory_bytes - FIXED_BYTES : 0;
}

static void prepare_workers(Brain *brain) {
    int wanted = clamp_int(brain->options.threads, 1, BRAIN_MAX_THREADS);
    if (brain->options.level != LEVEL_MAX)
        wanted = 1;
    // Threads may take three quarters of the memory; the table needs the rest.
    uint64_t affordable = spare_bytes(&brain->options) / 4 * 3 / THREAD_BYTES;
    int count = affordable < (uint64_t)wanted ? max_int((int)affordable, 1) : wanted;
    release_workers(brain, count);
    while (brain->worker_count < count) {
        Worker *worker = os_pages_alloc(sizeof(Worker));
        if (!worker)
            break;
        brain->workers[brain->worker_count++] = worker;
    }
    if (brain->worker_count < wanted)
        brain->shortage = "not enough memory for every thread, so searching with fewer";
}

static void prepare_table(Brain *brain) {
    const BrainOptions *options = &brain->options;
    uint64_t bytes = options->hash_bytes;
    if (!bytes)
        bytes = options->memory_bytes ? LARGEST_OWN_CHOICE : DEFAULT_TABLE_BYTES;
    uint64_t spare = spare_bytes(options);
    uint64_t threads = (uint64_t)brain->worker_count * THREAD_BYTES;
    spare = spare > threads ? spare - threads : 0;
    if (bytes > spare)
        bytes = spare;
    if (brain->table.buckets && bytes == brain->table_request)
        return;
    brain->table_request = bytes;
    if (!table_reserve(&brain->table, bytes))
        brain->shortage = "not enough memory for the hash table, so using a smaller one";
}

bool resources_prepare_search(Brain *brain, Rule rule) {
    brain->shortage = NULL;
    // The table can shrink and the rest cannot, so it makes way if need be.
    if (!resources_prepare_rule(brain, rule)) {
        table_free(&brain->table);
        if (!resources_prepare_rule(brain, rule))
            return false;
    }
    prepare_workers(brain);
    prepare_table(brain);
    return brain->worker_count > 0 && brain->table.buckets;
}
