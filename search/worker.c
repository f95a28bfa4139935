#include "search/worker.h"

#include "engine/os/os.h"

// About a tenth of a millisecond.
enum { POLL_NODES = 256 };

void worker_begin(Worker *worker) {
    const Search *search = worker->search;
    worker->stopped = false;
    worker->may_stop = worker->id != 0;
    worker->nodes = worker->reported_nodes = worker->next_poll = 0;
    worker->finished_depth = worker->line_count = 0;
    board_init(&worker->board, search->patterns, search->position);
    evaluator_init(&worker->evaluator, &worker->board);
}

static bool limit_reached(const Search *search, uint64_t nodes) {
    return nodes >= search->max_nodes || atomic_load(search->interrupted) ||
           (search->budget.most_us != NO_TIME_LIMIT &&
            os_now_us() - search->start_us >= search->budget.most_us);
}

void worker_poll(Worker *worker) {
    Search *search = worker->search;
    uint64_t fresh = worker->nodes - worker->reported_nodes;
    uint64_t nodes = atomic_fetch_add(&search->nodes, fresh) + fresh;
    worker->reported_nodes = worker->nodes;
    if (limit_reached(search, nodes))
        atomic_store(&search->finished, true);
    worker->stopped = worker->may_stop && atomic_load(&search->finished);
    uint64_t left = nodes < search->max_nodes ? search->max_nodes - nodes : 1;
    worker->next_poll = worker->nodes + (left < POLL_NODES ? left : POLL_NODES);
}
