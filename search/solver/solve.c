// Shares the effort among the ways to a proof, in ever longer rounds, and then writes out its line.
// Each round starts afresh from the root and finds the earlier ones' work in the table.
#include "engine/brain.h"

#include "engine/game/rules.h"
#include "engine/os/clock.h"
#include "search/solver/dfpn.h"
#include "search/solver/fours.h"
#include "search/solver/line.h"
#include "search/solver/params.h"
#include "search/threads.h"

enum { FIRST_ROUND_NODES = 4000 };

// Writing the line may take this much more, which stays inside the budget's margin of time.
enum { SPARE_LINE_NODES = 100000, SPARE_TIME_SHARE = 25, MAX_SPARE_MS = 200 };

typedef enum { METHOD_FOURS, METHOD_WIN, METHOD_LOSS, METHOD_COUNT } Method;

typedef struct {
    Brain *brain;
    BrainLimits limits; // `nodes` is never 0
    uint64_t nodes;     // spent so far
} Effort;

typedef struct {
    Proven proven;
    Cell move; // that wins
} Finding;

// One method's turn. A worker finds it through its search, which therefore comes first.
typedef struct {
    Search search;
    Method method;
    Standing standings[BRAIN_MAX_THREADS];
} Attempt;

static bool is_spent(const Effort *effort, const Position *position) {
    TimeBudget budget = timeman_plan(&effort->limits, position_count(position, EMPTY));
    return effort->nodes >= effort->limits.nodes || atomic_load(&effort->brain->interrupted) ||
           os_now_us() - effort->limits.start_us >= budget.maximum_us;
}

static BrainLimits allot(const Effort *effort, uint64_t nodes) {
    BrainLimits limits = effort->limits;
    uint64_t left = limits.nodes > effort->nodes ? limits.nodes - effort->nodes : 1;
    limits.nodes = nodes < left ? nodes : left;
    return limits;
}

static void work(Worker *worker) {
    Attempt *turn = (Attempt *)worker->search;
    Stone us = worker->board.to_move;
    Standing standing = {0};
    worker->may_stop = true;
    if (turn->method != METHOD_FOURS)
        standing = dfpn_search(worker, turn->method == METHOD_WIN ? us : stone_opponent(us));
    else if (worker->id == 0)
        standing = fours_search(worker);
    turn->standings[worker->id] = standing;
    if (standing.plies)
        atomic_store(&turn->search.finished, true);
}

// Sets `exhausted` when more turns would not help.
static Finding take_turn(Effort *effort, const Position *position, Method method, uint64_t nodes,
                         bool *exhausted) {
    BrainLimits limits = allot(effort, nodes);
    Attempt turn = {.method = method};
    threads_plan(effort->brain, &turn.search, position, &limits, limits.start_us);
    int count = threads_run(effort->brain, &turn.search, work);
    effort->nodes += atomic_load(&turn.search.nodes);
    *exhausted = turn.standings[0].cost >= HOPELESS - 1;
    for (int i = 0; i < count; i++)
        if (turn.standings[i].plies)
            return (Finding){method == METHOD_LOSS ? PROVEN_LOSS : PROVEN_WIN,
                             turn.standings[i].move};
    return (Finding){0};
}

// What the full search makes of a position.
typedef struct {
    Finding finding;
    bool ahead, finished;
} Opinion;

static Opinion ask_search(Effort *effort, const Position *position, uint64_t nodes) {
    BrainLimits limits = allot(effort, nodes);
    BrainResult result;
    brain_search(effort->brain, position, &limits, &result);
    effort->nodes += result.nodes;
    if (result.line_count == 0)
        return (Opinion){.finished = true};
    const BrainLine *best = &result.lines[0];
    return (Opinion){
        {best->proven, cell_at(best->pv[0])}, best->score >= 0, result.nodes < limits.nodes};
}

// Most problems are small, and touching a large table takes longer than they do. A table that grows
// loses most of its entries, so it grows seldom, and drops the rest rather than keep half a proof.
static void size_table(Effort *effort) {
    enum { SMALL = 1 << 14, MEDIUM = 1 << 20, OVERFILL = 4 };
    TranspositionTable *table = &effort->brain->tt;
    uint64_t nodes = effort->nodes < SMALL / 2           ? SMALL
                     : effort->nodes < OVERFILL * MEDIUM ? MEDIUM
                                                         : UINT64_MAX;
    nodes = nodes < effort->limits.nodes ? nodes : effort->limits.nodes;
    size_t mask = table->mask;
    tt_begin_search(table, nodes);
    if (table->mask != mask) {
        tt_clear(table);
        tt_begin_search(table, nodes);
    }
}

static Finding prove(Effort *effort, const Position *position) {
    bool exhausted[METHOD_COUNT] = {0};
    for (uint64_t nodes = FIRST_ROUND_NODES;; nodes += nodes < UINT32_MAX ? nodes / 2 : 0) {
        size_table(effort);
        Opinion opinion = ask_search(effort, position, nodes * SEARCH_PERCENT / 100);
        uint64_t major = nodes * (100 - SEARCH_PERCENT) / 100;
        // The side that seems to be ahead gets most of the rest.
        uint64_t shares[METHOD_COUNT] = {major / 4, opinion.ahead ? major : major / 16,
                                         opinion.ahead ? major / 32 : major};
        Finding finding = opinion.finding;
        bool hopeful = false;
        for (Method method = 0; method < METHOD_COUNT; method++) {
            if (!finding.proven && !exhausted[method] && !is_spent(effort, position))
                finding = take_turn(effort, position, method, shares[method], &exhausted[method]);
            hopeful |= !exhausted[method];
        }
        if (finding.proven || is_spent(effort, position) ||
            (opinion.finished && (effort->limits.depth || !hopeful)))
            return finding;
    }
}

// Plays the proof out. A part that the table has lost is proven again; false if that fails.
static bool write_line(Effort *effort, Position position, Finding finding, BrainProof *proof) {
    Brain *brain = effort->brain;
    Stone winner =
        finding.proven == PROVEN_WIN ? position.to_move : stone_opponent(position.to_move);
    for (bool over = false; !over;) {
        Board *board = &brain->workers[0]->board;
        board_init(board, network_patterns(brain->network), &position);
        Cell move = position.to_move == winner ? line_winning_move(board, &brain->tt)
                                               : line_losing_move(board, &brain->tt);
        if (move == NO_CELL) {
            Finding again = proof->length == 0 ? finding : prove(effort, &position);
            if (again.proven != PROVEN_WIN)
                return false;
            move = again.move;
        }
        Point point = proof->line[proof->length++] = cell_point(move);
        over = rules_wins(&position, point, position.to_move, NULL) ||
               (position.to_move == BLACK && rules_foul(&position, point) != FOUL_NONE);
        position_play(&position, point);
    }
    return true;
}

void brain_solve(Brain *brain, const Position *position, const BrainLimits *limits,
                 BrainProof *proof) {
    Effort effort = {.brain = brain,
                     .limits = {.start_us = limits->start_us ? limits->start_us : os_now_us(),
                                .turn_ms = limits->turn_ms,
                                .nodes = limits->nodes ? limits->nodes : UINT64_MAX,
                                .depth = limits->depth,
                                .analyse = true}};
    *proof = (BrainProof){0};
    Finding finding = {0};
    if (resources_prepare_search(brain, position->rule))
        finding = prove(&effort, position);
    effort.limits.nodes = 2 * effort.nodes + SPARE_LINE_NODES;
    effort.limits.depth = 0;
    int64_t spare_ms = limits->turn_ms / SPARE_TIME_SHARE;
    if (limits->turn_ms <= INT64_MAX - MAX_SPARE_MS)
        effort.limits.turn_ms += spare_ms < MAX_SPARE_MS ? spare_ms : MAX_SPARE_MS;
    if (finding.proven && write_line(&effort, *position, finding, proof))
        proof->proven = finding.proven;
    else
        proof->length = 0;
    proof->nodes = effort.nodes;
    proof->time_us = os_now_us() - effort.limits.start_us;
}
