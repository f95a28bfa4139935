// Fixed positions under every rule, searched by one thread to a fixed depth. The total of nodes is
// a signature: two builds that play alike give the same number, on any machine.
#ifndef ENGINE_API_BENCH_H
#define ENGINE_API_BENCH_H

#include "engine/brain.h"

enum { BENCH_DEPTH = 14 };

typedef struct {
    uint64_t nodes;
    int64_t time_us;
    const char *shortage; // if not NULL, the bench ended early, and the nodes are no signature
} BenchTotal;

// Called after each position.
typedef void BenchReport(const Position *position, const BrainResult *result, void *context);

// Leaves the brain with the bench's own options. `report` may be NULL.
BenchTotal bench_run(Brain *brain, int depth, BenchReport *report, void *context);

#endif
