#include "search/solver/inquiry.h"

#include "search/solver/dfpn.h"
#include "search/solver/exhaustive.h"
#include "search/solver/fours.h"
#include "search/solver/params.h"
#include "search/solver/simulation.h"
#include "search/threads.h"

// In the order of their turns.
typedef enum {
    METHOD_TWIN,
    METHOD_SEARCH,
    METHOD_FOURS,
    METHOD_WIN,
    METHOD_SWEEP,
    METHOD_EXHAUSTIVE,
    METHOD_LOSS,
    METHOD_COUNT
} Method;

// One method's turn. A worker finds it through its search, which therefore comes first.
typedef struct {
    Search search;
    const Inquiry *inquiry;
    Method method;
    Standing standings[BRAIN_MAX_THREADS];
} Attempt;

static Standing follow_twin(Worker *worker, uint64_t twin_key) {
    const Board *board = &worker->board;
    Standing win = {0};
    win.plies = threats_quick_win(board, &win.move);
    if (!win.plies && simulate_proof(worker, (Twin){twin_key, twin_key ^ 1U}, NULL))
        win = proof_table_proof(worker->search->tt, board->key, board->to_move);
    return win.move != NO_CELL ? win : (Standing){0};
}

static Standing apply(Worker *worker, const Inquiry *inquiry, Method method) {
    Stone us = worker->board.to_move;
    uint64_t nodes = worker->search->max_nodes;
    if (method == METHOD_WIN || method == METHOD_LOSS)
        return dfpn_search(worker, method == METHOD_WIN ? us : stone_opponent(us), &inquiry->barred,
                           nodes);
    if (method == METHOD_SWEEP)
        return dfpn_sweep(worker, &inquiry->barred, nodes);
    if (method == METHOD_EXHAUSTIVE)
        return exhaustive_search(worker, &inquiry->barred, inquiry->goal.within, nodes);
    if (worker->id != 0)
        return (Standing){0};
    if (method == METHOD_TWIN)
        return follow_twin(worker, inquiry->twin_key);
    return fours_search(worker, &inquiry->barred, inquiry->goal.within, nodes);
}

static void work(Worker *worker) {
    Attempt *attempt = (Attempt *)worker->search;
    worker->may_stop = true;
    attempt->standings[worker->id] = apply(worker, attempt->inquiry, attempt->method);
    if (attempt->standings[worker->id].plies)
        atomic_store(&attempt->search.finished, true);
}

static Discovery take_turn(Effort *effort, Inquiry *inquiry, Method method, uint64_t nodes) {
    BrainLimits limits = effort_allot(effort, nodes);
    Attempt attempt = {.inquiry = inquiry, .method = method};
    threads_plan(effort->brain, &attempt.search, inquiry->position, &limits, limits.start_us);
    int count = threads_run(effort->brain, &attempt.search, work);
    effort->nodes += atomic_load(&attempt.search.nodes);
    for (int i = 0; i < count; i++) {
        Standing win = attempt.standings[i];
        // Asked again, it would only find the same win in the table.
        inquiry->exhausted |= (unsigned)(win.plies != 0) << method;
        if (win.plies)
            return (Discovery){method == METHOD_LOSS ? FOUND_LOSS : FOUND_WIN, win.plies, win.move};
    }
    if (attempt.standings[0].cost < HOPELESS - 1 && method != METHOD_TWIN)
        return (Discovery){0};
    inquiry->exhausted |= 1U << method;
    bool is_complete = method == (inquiry->goal.fours ? METHOD_FOURS : METHOD_EXHAUSTIVE);
    return (Discovery){.found = is_complete ? FOUND_NO_WIN : FOUND_NOTHING};
}

// The full search's turn, which also gives the outlook.
static Discovery ask_search(Effort *effort, Inquiry *inquiry, uint64_t nodes) {
    Cell cells[MAX_POINTS];
    Point barred[MAX_POINTS];
    BrainLimits limits = effort_allot(effort, nodes);
    limits.exclude = barred;
    limits.exclude_count = cells_list(&inquiry->barred, cells);
    for (int i = 0; i < limits.exclude_count; i++)
        barred[i] = cell_point(cells[i]);
    BrainResult result;
    brain_search(effort->brain, inquiry->position, &limits, &result);
    effort->nodes += result.nodes;
    effort->shortage = result.shortage ? result.shortage : effort->shortage;
    if (result.nodes < limits.nodes && !effort_is_spent(effort))
        inquiry->exhausted |= 1U << METHOD_SEARCH;
    const BrainLine *best = &result.lines[0];
    if (result.line_count == 0)
        return (Discovery){0};
    bool is_behind = best->score < 0 && inquiry->purpose != PURPOSE_MOVE;
    inquiry->outlook = best->score > WINNING_SCORE ? OUTLOOK_WINNING
                       : is_behind                 ? OUTLOOK_BEHIND
                                                   : OUTLOOK_AHEAD;
    if (best->proven == PROVEN_NOTHING)
        return (Discovery){0};
    return (Discovery){best->proven == PROVEN_WIN ? FOUND_WIN : FOUND_LOSS, best->plies,
                       cell_at(best->pv[0])};
}

// A method's part of a round, in percent.
static int share(const Inquiry *inquiry, Method method) {
    // Only the exhaustive search can show that a short win does not exist. The search by fours
    // needs its large part only where fours abound; elsewhere it is soon exhausted. Once the full
    // search has found a winning first move, there is little point in sweeping the others.
    static const struct {
        int by_outlook[OUTLOOK_COUNT], bounded;
    } SHARES[METHOD_COUNT] = {
        [METHOD_SEARCH] = {{40, 80, 40}, 10},  [METHOD_FOURS] = {{100, 100, 100}, 10},
        [METHOD_WIN] = {{50, 80, 25}, 10},     [METHOD_SWEEP] = {{40, 5, 25}, 0},
        [METHOD_EXHAUSTIVE] = {{6, 2, 6}, 75}, [METHOD_LOSS] = {{2, 1, 50}, 2}};
    if (inquiry->exhausted >> method & 1U)
        return 0;
    if (inquiry->goal.fours)
        return method == METHOD_FOURS ? 100 : 0;
    if (method == METHOD_LOSS && inquiry->purpose == PURPOSE_MOVE)
        return 0;
    if (method == METHOD_TWIN)
        return inquiry->twin_key && !inquiry->barred.used ? 100 : 0;
    if (inquiry->goal.within != ANY_LENGTH)
        return SHARES[method].bounded;
    return SHARES[method].by_outlook[inquiry->outlook];
}

static bool settles(const Inquiry *inquiry, Discovery discovery) {
    if (discovery.found == FOUND_WIN)
        return discovery.plies <= inquiry->goal.within;
    return discovery.found == FOUND_LOSS ||
           (discovery.found == FOUND_NO_WIN && inquiry->purpose != PURPOSE_RESULT);
}

Discovery inquiry_round(Effort *effort, Inquiry *inquiry, uint64_t nodes) {
    if (inquiry->goal.within < 1)
        return (Discovery){.found = FOUND_NO_WIN};
    effort_size_table(effort);
    bool hopeful = false;
    for (Method method = 0; method < METHOD_COUNT; method++) {
        uint64_t part = nodes * (uint64_t)share(inquiry, method) / 100;
        if (method == METHOD_TWIN && part)
            part = SIMULATION_NODES;
        // The first search runs whatever is left, so that even the least limit sees a five.
        if (part && (!effort_is_spent(effort) || effort->nodes == 0)) {
            Discovery discovery = method == METHOD_SEARCH
                                      ? ask_search(effort, inquiry, part)
                                      : take_turn(effort, inquiry, method, part);
            if (settles(inquiry, discovery))
                return discovery;
        }
        hopeful |= share(inquiry, method) > 0;
    }
    inquiry->is_over =
        !hopeful || (effort->limits.depth && (inquiry->exhausted >> METHOD_SEARCH & 1U));
    return (Discovery){0};
}

Discovery inquiry_run(Effort *effort, Inquiry *inquiry) {
    for (uint64_t nodes = FIRST_ROUND_NODES;; nodes = inquiry_next_nodes(nodes)) {
        Discovery discovery = inquiry_round(effort, inquiry, nodes);
        if (discovery.found || inquiry->is_over || effort_is_spent(effort))
            return discovery;
    }
}
