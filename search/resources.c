#include "search/resources.h"

#include "engine/os/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MEGABYTE = 1 << 20 };

// What the process holds beside the model, the workers and the table: the program with its
// built-in weights, the C library and the heap, and the part of each thread's stack that is used.
enum { PROGRAM_BYTES = 3 * MEGABYTE + OS_LIBRARY_BYTES, STACK_BYTES = MEGABYTE / 2 };

// Only as much of the table as a search needs is taken, so the default can be generous.
static const uint64_t DEFAULT_TABLE_BYTES = (uint64_t)256 * MEGABYTE;
static const uint64_t LARGEST_OWN_CHOICE = (uint64_t)1024 * MEGABYTE;

static void release_workers(Brain *brain, int kept) {
    while (brain->worker_count > kept)
        worker_destroy(brain->workers[--brain->worker_count]);
}

Brain *brain_create(void) {
    return calloc(1, sizeof(Brain));
}

Brain *brain_create_sharing(Brain *other) {
    Brain *brain = other->model || brain_load_weights(other, NULL, NULL) ? brain_create() : NULL;
    if (brain)
        brain->model = model_hold(other->model);
    return brain;
}

void brain_destroy(Brain *brain) {
    if (!brain)
        return;
    release_workers(brain, 0);
    tt_free(&brain->tt);
    model_release(brain->model);
    free(brain);
}

void brain_configure(Brain *brain, const BrainOptions *options) {
    // A weaker level must not remember what a stronger one saw.
    if (options->level != brain->options.level || options->seed != brain->options.seed)
        brain_clear(brain);
    brain->options = *options;
}

void brain_prepare(Brain *brain, Rule rule) {
    resources_prepare_rule(brain, rule);
}

bool brain_load_weights(Brain *brain, const char *path, Error *error) {
    Model *model = model_load(path, error);
    if (!model)
        return false;
    model_release(brain->model);
    brain->model = model;
    brain_clear(brain);
    return true;
}

void brain_clear(Brain *brain) {
    tt_clear(&brain->tt);
    for (int i = 0; i < brain->worker_count; i++)
        memset(&brain->workers[i]->history, 0, sizeof(History));
}

bool resources_prepare_rule(Brain *brain, Rule rule) {
    if (!brain->model && !brain_load_weights(brain, NULL, NULL))
        return false;
    // Without a memory limit the other rules stay, for input that mixes them.
    if (brain->options.memory_bytes)
        model_keep_only(brain->model, rule);
    brain->network = model_network(brain->model, rule);
    return brain->network != NULL;
}

// The memory limit, less what the program and the model take.
static uint64_t spare_bytes(const Brain *brain) {
    uint64_t limit = brain->options.memory_bytes;
    uint64_t fixed = PROGRAM_BYTES + model_bytes(brain->model);
    return !limit ? UINT64_MAX : limit > fixed ? limit - fixed : 0;
}

static uint64_t thread_bytes(void) {
    return sizeof(Worker) + evaluator_bytes() + STACK_BYTES;
}

static void prepare_workers(Brain *brain) {
    int wanted = clamp_int(brain->options.threads, 1, BRAIN_MAX_THREADS);
    if (brain->options.level != LEVEL_MAX)
        wanted = 1;
    // Threads may take three quarters of the memory; the table needs the rest.
    uint64_t affordable = spare_bytes(brain) / 4 * 3 / thread_bytes();
    int count = affordable < (uint64_t)wanted ? max_int((int)affordable, 1) : wanted;
    release_workers(brain, count);
    while (brain->worker_count < count) {
        Worker *worker = worker_create();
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
    uint64_t spare = spare_bytes(brain);
    uint64_t threads = (uint64_t)brain->worker_count * thread_bytes();
    spare = spare > threads ? spare - threads : 0;
    tt_limit(&brain->tt, bytes < spare ? bytes : spare);
}

bool resources_prepare_search(Brain *brain, Rule rule) {
    brain->shortage = NULL;
    // The table can shrink and the rest cannot, so it makes way if need be.
    if (!resources_prepare_rule(brain, rule)) {
        tt_free(&brain->tt);
        if (!resources_prepare_rule(brain, rule))
            return false;
    }
    prepare_workers(brain);
    prepare_table(brain);
    return brain->worker_count > 0 && brain->tt.buckets;
}
