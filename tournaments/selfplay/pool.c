#include "tournaments/selfplay/pool.h"

#include "engine/base/parallel.h"

#include <stdatomic.h>

typedef struct {
    Brain *const *sources;
    int count;
    PoolTask *task;
    void *context;
    OsMonitor *monitor;
    atomic_int next;
    atomic_bool failed;
    Error *error; // of the thread that set `failed`
} Pool;

Brain *pool_load_brain(const char *weights, Error *error) {
    Brain *brain = brain_create();
    if (brain ? brain_load_weights(brain, weights, error) : FAIL(error, "out of memory"))
        return brain;
    brain_destroy(brain);
    return NULL;
}

static void run_tasks(void *context, int index) {
    (void)index;
    Pool *pool = context;
    bool one = pool->sources[0] == pool->sources[1];
    Brain *brains[2] = {brain_create_sharing(pool->sources[0])};
    brains[1] = one ? brains[0] : brain_create_sharing(pool->sources[1]);
    Error error;
    bool done = (brains[0] && brains[1]) || FAIL(&error, "out of memory");
    for (int number; done && !pool->failed && (number = pool->next++) < pool->count;)
        done = pool->task(pool->context, number, brains, pool->monitor, &error);
    if (!done && !atomic_exchange(&pool->failed, true))
        error_set(pool->error, "%s", error.text);
    brain_destroy(brains[0]);
    brain_destroy(one ? NULL : brains[1]);
}

bool pool_run(Brain *const sources[2], int count, int threads, PoolTask *task, void *context,
              Error *error) {
    Pool pool = {sources, count, task, context, os_monitor_create(), .error = error};
    if (!pool.monitor)
        return FAIL(error, "out of memory");
    parallel_for(threads, run_tasks, &pool);
    os_monitor_destroy(pool.monitor);
    return !pool.failed;
}
