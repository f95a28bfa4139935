#include "tournaments/selfplay/gate.h"

#include "engine/base/parallel.h"
#include "engine/base/progress.h"
#include "engine/os/thread.h"
#include "tournaments/selfplay/selfplay.h"
#include "tournaments/stats/elo.h"

#include <math.h>

// All but the plan is guarded by the monitor.
typedef struct {
    const GatePlan *plan;
    OsMonitor *monitor;
    int next;
    Pairs pairs;
    Progress progress;
    bool failed;
    Error error;
} Match;

// Returns the challenger's half points.
static int play_pair(const GatePlan *plan, int number, Brain *challenger, Brain *champion) {
    Random random = {~random_mix((uint64_t)plan->seed << 32 | (uint32_t)number)};
    PlayedGame first = {0};
    playout_open(champion, plan->league, &random, &first);
    PlayedGame second = first;
    playout_finish((Brain *[]){challenger, champion}, (uint64_t)plan->nodes, NULL, &first);
    playout_finish((Brain *[]){champion, challenger}, (uint64_t)plan->nodes, NULL, &second);
    return (int)lround(2 * (playout_black_points(&first) + 1 - playout_black_points(&second)));
}

static void play_pairs(void *item, int index) {
    (void)index;
    Match *match = item;
    const GatePlan *plan = match->plan;
    Error error;
    Brain *challenger = selfplay_create_brain(plan->challenger, &error);
    Brain *champion = challenger ? selfplay_create_brain(plan->champion, &error) : NULL;
    os_monitor_lock(match->monitor);
    if (!champion) {
        match->failed = true;
        match->error = error;
    }
    while (!match->failed && match->next < plan->pairs) {
        int number = match->next++;
        os_monitor_unlock(match->monitor);
        int half_points = play_pair(plan, number, challenger, champion);
        os_monitor_lock(match->monitor);
        match->pairs.counts[half_points]++;
        progress_update(&match->progress, "gate: %d of %d pairs, %+.0f Elo",
                        (int)pairs_total(&match->pairs), plan->pairs,
                        elo_estimate(&match->pairs).elo);
    }
    os_monitor_unlock(match->monitor);
    brain_destroy(challenger);
    brain_destroy(champion);
}

bool gate_run(const GatePlan *plan, double *elo, Error *error) {
    Match match = {
        .plan = plan, .monitor = os_monitor_create(), .progress = progress_start(stderr)};
    if (!match.monitor)
        return FAIL(error, "out of memory");
    parallel_for(plan->threads, play_pairs, &match);
    os_monitor_destroy(match.monitor);
    if (match.failed)
        return FAIL(error, "%s", match.error.text);
    Elo estimate = elo_estimate(&match.pairs);
    progress_report(&match.progress,
                    "%s: %+.0f Elo (%+.0f to %+.0f) in %d pairs at %d nodes; %.0f s",
                    plan->challenger, estimate.elo, estimate.low, estimate.high, plan->pairs,
                    plan->nodes, progress_seconds(&match.progress));
    *elo = estimate.elo;
    return true;
}
