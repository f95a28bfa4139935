// Plays numbered games on several threads, each with brains of its own.
#ifndef TOURNAMENTS_SELFPLAY_POOL_H
#define TOURNAMENTS_SELFPLAY_POOL_H

#include "engine/brain.h"
#include "engine/os/thread.h"

// The task may keep its results under the monitor, which it gets unlocked.
typedef bool PoolTask(void *context, int number, Brain *const brains[2], OsMonitor *monitor,
                      Error *error);

// A brain with these weights, or NULL. A NULL path gives the built-in ones.
Brain *pool_load_brain(const char *weights, Error *error);

// Runs the task for each number from 0 to `count` - 1, until one fails. Its brains share the
// weights of the `sources`, and are one brain if those are.
bool pool_run(Brain *const sources[2], int count, int threads, PoolTask *task, void *context,
              Error *error);

#endif
