#include "search/solver/prover.h"

#include "search/solver/dfpn.h"
#include "search/solver/exhaustive.h"
#include "search/solver/fours.h"
#include "search/solver/quota.h"

static uint64_t nodes_left(const Worker *worker, uint64_t end) {
    return quota_is_spent(worker, end) ? 0 : end - worker->nodes;
}

// What one method leaves unspent goes to the next.
Standing prover_search(Worker *worker, const CellSet *barred, int within, uint64_t nodes) {
    uint64_t end = quota_end(worker, nodes);
    bool is_bounded = within > 0;
    within = is_bounded ? within : ANY_LENGTH;
    Standing win = fours_search(worker, barred, within, nodes / 2);
    if (win.plies)
        return win;
    uint64_t left = nodes_left(worker, end);
    win =
        dfpn_search(worker, worker->board.to_move, barred, is_bounded ? left / 4 : left - left / 4);
    if (win.plies && win.plies <= within)
        return win;
    return exhaustive_search(worker, barred, within, nodes_left(worker, end));
}
