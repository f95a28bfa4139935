// Runs one function on several threads.
#ifndef EVAL_TRAIN_CREW_H
#define EVAL_TRAIN_CREW_H

#include <stddef.h>

enum { MAX_CREW = 256 };

// Calls `work` on each of `count` items of `size` bytes, side by side, and waits for all. An item
// that gets no thread runs on the caller's. With a size of 0, all calls share one item.
void crew_run(void (*work)(void *item), void *items, size_t size, int count);

#endif
