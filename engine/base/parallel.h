// Runs one function on several threads.
#ifndef ENGINE_BASE_PARALLEL_H
#define ENGINE_BASE_PARALLEL_H

enum { MAX_PARALLEL = 1024 };

// Calls `work` with each index from 0 to `count` - 1, which is at most MAX_PARALLEL, and waits for
// all. Index 0 runs on the caller's thread, and each other on its own. One that gets no thread runs
// on the caller's too, after index 0. Returns how many threads took part.
int parallel_for(int count, void (*work)(void *context, int index), void *context);

#endif
