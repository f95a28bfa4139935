#include "search/threads.h"

#include "engine/base/parallel.h"
#include "engine/base/random.h"
#include "search/symmetry.h"

void threads_plan(Brain *brain, Search *search, const Position *position, const BrainLimits *limits,
                  int64_t start_us) {
    const Skill *skill = skill_of_level(brain->options.level);
    *search = (Search){
        .position = position,
        .network = brain->network,
        .limits = limits,
        .skill = skill,
        .seed = random_mix(brain->options.seed),
        .symmetries = symmetry_find(position, limits),
        .tt = &brain->tt,
        .budget = timeman_plan(limits, position_count(position, EMPTY)),
        .start_us = start_us,
        .max_nodes = limits->nodes ? limits->nodes : UINT64_MAX,
        .max_depth = limits->depth > 0 ? min_int(limits->depth, skill->depth) : skill->depth,
        .interrupted = &brain->interrupted,
    };
}

// A helper that got no thread runs after the first worker, and so stops at its first node.
static void run_worker(void *context, int index) {
    Worker *worker = ((Brain *)context)->workers[index];
    worker_begin(worker);
    worker->search->work(worker);
    worker_poll(worker);
    if (index == 0)
        atomic_store(&worker->search->finished, true);
}

int threads_run(Brain *brain, Search *search, void (*work)(Worker *worker)) {
    _Static_assert((int)BRAIN_MAX_THREADS <= (int)MAX_PARALLEL, "every worker gets a thread");
    int count = search->budget.maximum_us > 0 ? brain->worker_count : 1;
    search->work = work;
    search->shared = brain->worker_count > 1;
    for (int i = 0; i < count; i++) {
        brain->workers[i]->search = search;
        brain->workers[i]->id = i;
    }
    if (parallel_for(count, run_worker, brain) < count)
        brain->shortage = "cannot start every thread, so searching with fewer";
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

Worker *threads_choose(const Brain *brain, int count) {
    Worker *best = brain->workers[0];
    for (int i = 1; i < count; i++)
        if (knows_more(brain->workers[i], best))
            best = brain->workers[i];
    return best;
}
