#include "tournaments/selfplay/gate.h"

#include "engine/base/progress.h"
#include "tournaments/selfplay/pool.h"
#include "tournaments/stats/elo.h"

#include <math.h>

typedef struct {
    const GatePlan *plan;
    Pairs pairs;
    Progress progress;
} Gate;

// The challenger is the first brain.
static bool play_pair(void *context, int number, Brain *const brains[2], OsMonitor *monitor,
                      Error *error) {
    Gate *gate = context;
    const GatePlan *plan = gate->plan;
    Random random = {~random_mix((uint64_t)plan->seed << 32 | (uint32_t)number)};
    Game opening;
    double first = 0;
    double second = 0;
    if (!start_draw(brains[1], plan->league, true, &random, &opening, error) ||
        !playout_duel(brains, plan->nodes, &opening, &first, error) ||
        !playout_duel((Brain *[]){brains[1], brains[0]}, plan->nodes, &opening, &second, error))
        return false;
    os_monitor_lock(monitor);
    gate->pairs.counts[lround(2 * (first + 1 - second))]++;
    progress_update(&gate->progress, "gate: %d of %d pairs, %+.0f Elo",
                    (int)pairs_total(&gate->pairs), plan->pairs, elo_estimate(&gate->pairs).elo);
    os_monitor_unlock(monitor);
    return true;
}

bool gate_run(const GatePlan *plan, double *elo, Error *error) {
    Gate gate = {.plan = plan, .progress = progress_start(stderr)};
    Brain *brains[2] = {pool_load_brain(plan->challenger, error)};
    brains[1] = brains[0] ? pool_load_brain(plan->champion, error) : NULL;
    bool done = brains[1] && pool_run(brains, plan->pairs, plan->threads, play_pair, &gate, error);
    brain_destroy(brains[0]);
    brain_destroy(brains[1]);
    progress_clear(&gate.progress);
    if (!done)
        return false;
    Elo estimate = elo_estimate(&gate.pairs);
    progress_report(&gate.progress,
                    "%s: %+.0f Elo (%+.0f to %+.0f) in %d pairs at %d nodes; %.0f s",
                    plan->challenger, estimate.elo, estimate.low, estimate.high, plan->pairs,
                    plan->nodes, progress_seconds(&gate.progress));
    *elo = estimate.elo;
    return true;
}
