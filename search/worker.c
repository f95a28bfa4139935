#include "search/worker.h"

#include "engine/os/clock.h"
#include "engine/os/memory.h"

#include <assert.h>

// Polls are up to POLL_NODES apart, a few tenths of a millisecond. The first touch of one of the
// table's pages can take milliseconds, so after a slow poll they come at every node, and grow apart
// so slowly that two such touches seldom fall between them.
enum { POLL_NODES = 256, SLOW_POLL_US = 600, STRIDE_SHARE = 16 };

Worker *worker_create(void) {
    Worker *worker = os_pages_alloc(sizeof *worker);
    if (worker)
        worker->evaluator = evaluator_create();
    if (worker && worker->evaluator)
        return worker;
    os_pages_free(worker, sizeof *worker);
    return NULL;
}

void worker_destroy(Worker *worker) {
    evaluator_destroy(worker->evaluator);
    os_pages_free(worker, sizeof *worker);
}

void worker_begin(Worker *worker) {
    const Search *search = worker->search;
    worker->stopped = false;
    worker->may_stop = worker->id != 0;
    worker->nodes = worker->reported_nodes = worker->next_poll = 0;
    worker->finished_depth = worker->line_count = worker->choice_depth = 0;
    worker->slow_node = 0;
    worker->polled_us = search->start_us;
    board_init(&worker->board, network_patterns(search->network), search->position);
    evaluator_init(worker->evaluator, search->network, &worker->board);
}

void worker_poll(Worker *worker) {
    Search *search = worker->search;
    uint64_t fresh = worker->nodes - worker->reported_nodes;
    uint64_t nodes = atomic_fetch_add(&search->nodes, fresh) + fresh;
    worker->reported_nodes = worker->nodes;
    int64_t now = os_now_us();
    if (nodes >= search->max_nodes || now - search->start_us >= search->budget.maximum_us ||
        atomic_load(search->interrupted))
        atomic_store(&search->finished, true);
    worker->stopped = worker->may_stop && atomic_load(&search->finished);
    if (now - worker->polled_us > SLOW_POLL_US)
        worker->slow_node = worker->nodes;
    worker->polled_us = now;
    uint64_t stride = 1 + (worker->nodes - worker->slow_node) / STRIDE_SHARE;
    stride = stride < POLL_NODES ? stride : POLL_NODES;
    uint64_t left = nodes < search->max_nodes ? search->max_nodes - nodes : 1;
    worker->next_poll = worker->nodes + (left < stride ? left : stride);
}

void worker_check(Worker *worker) {
    enum { NODES_APART = 1021 };
    if (worker->nodes % NODES_APART != 0)
        return;
    assert(board_is_consistent(&worker->board));
    assert(evaluator_is_consistent(worker->evaluator, &worker->board));
}
