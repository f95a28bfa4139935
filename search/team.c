#include "search/team.h"

#include "engine/os/thread.h"

void team_plan(Brain *brain, Search *search, const Position *position, const BrainLimits *limits,
               int64_t start_us) {
    const Sight *sight = level_sight(brain->options.level);
    *search = (Search){
        .position = position,
        .patterns = brain->patterns[position->rule],
        .network = brain->networks[position->rule],
        .limits = limits,
        .sight = sight,
        .table = &brain->table,
        .budget = budget_plan(limits, position_count(position, EMPTY)),
        .start_us = start_us,
        .max_nodes = limits->nodes ? limits->nodes : UINT64_MAX,
        .max_depth = limits->depth > 0 ? min_int(limits->depth, sight->depth) : sight->depth,
        .interrupted = &brain->interrupted,
    };
}

static void run_worker(void *argument) {
    Worker *worker = argument;
    worker_begin(worker);
    worker->search->work(worker);
    worker_poll(worker);
}

int team_run(Brain *brain, Search *search, void (*work)(Worker *worker)) {
    search->work = work;
    search->shared = brain->worker_count > 1;
    OsThread *threads[BRAIN_MAX_THREADS];
    for (int i = 0; i < brain->worker_count; i++) {
        brain->workers[i]->search = search;
        brain->workers[i]->id = i;
    }
    int count = 1;
    for (; count < brain->worker_count && search->budget.most_us > 0; count++) {
        threads[count] = os_thread_start(run_worker, brain->workers[count]);
        if (!threads[count]) {
            brain->shortage = "cannot start every thread, so searching with fewer";
            break;
        }
    }
    run_worker(brain->workers[0]);
    atomic_store(&search->finished, true);
    for (int i = 1; i < count; i++)
        os_thread_join(threads[i]);
    return count;
}

// The higher score must not decide between depths: it may be that of a move since refuted.
static bool knows_more(const Worker *worker, const Worker *other) {
    if (worker->finished_depth == 0)
        return false;
    int score = worker->lines[0].score;
    int other_score = other->lines[0].score;
    if (is_win(score) || is_win(other_score) || worker->choice_depth == other->choice_depth)
        return score > other_score;
    return worker->choice_depth > other->choice_depth;
}

Worker *team_choose(const Brain *brain, int count) {
    Worker *best = brain->workers[0];
    for (int i = 1; i < count; i++)
        if (knows_more(brain->workers[i], best))
            best = brain->workers[i];
    return best;
}
