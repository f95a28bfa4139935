// A share of a worker's nodes. Using it up does not stop the worker.
#ifndef SEARCH_SOLVER_QUOTA_H
#define SEARCH_SOLVER_QUOTA_H

#include "search/worker.h"

// The worker's count of nodes after so many more.
static inline uint64_t quota_end(const Worker *worker, uint64_t nodes) {
    return nodes < UINT64_MAX - worker->nodes ? worker->nodes + nodes : UINT64_MAX;
}

static inline bool quota_is_spent(const Worker *worker, uint64_t end) {
    return worker->stopped || worker->nodes >= end;
}

#endif
