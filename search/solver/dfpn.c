#include "search/solver/dfpn.h"

#include "engine/board/vcf.h"
#include "search/solver/children.h"
#include "search/solver/moves.h"
#include "search/solver/params.h"
#include "search/solver/quota.h"
#include "search/solver/simulation.h"

// The defences that are not refuted yet, at one of the defender's turns.
typedef struct {
    uint64_t key;
    uint64_t twin_key; // the position after the last one that was; 0 for none
    int plies;         // the longest of those that were
    CellSet open;
} Defences;

enum { QUIET_SLOTS = 256 };

typedef struct {
    Worker *worker;
    Stone attacker;
    const CellSet *barred; // at the root
    uint64_t root_key, last_node;
    bool passed;                 // on the way here, so that only threats will do
    Defences quiet[QUIET_SLOTS]; // after quiet moves, where they take long to work out
} Solver;

static const Standing NO_WAY = {.cost = HOPELESS};

static Standing defend(Solver *solver, ProofNumber limit);

static ProofNumber sum(uint64_t a, uint64_t b) {
    if (a >= HOPELESS || b >= HOPELESS)
        return HOPELESS;
    return a + b >= HOPELESS ? HOPELESS - 1 : (ProofNumber)(a + b);
}

// A limit that rounding has not brought down to what the position costs already.
static ProofNumber above(ProofNumber limit, Standing standing) {
    return limit > standing.cost ? limit : standing.cost + 1;
}

static ProofNumber smaller(ProofNumber a, ProofNumber b) {
    return a < b ? a : b;
}

static bool is_spent(const Solver *solver) {
    return quota_is_spent(solver->worker, solver->last_node);
}

static bool is_restricted(const Solver *solver) {
    return solver->barred->used && solver->worker->board.key == solver->root_key;
}

static Standing record(Solver *solver, Standing standing) {
    Worker *worker = solver->worker;
    if (!is_restricted(solver) || (standing.plies && worker->board.to_move == solver->attacker))
        proof_table_write(worker->search->tt, worker->board.key, solver->attacker, standing);
    return standing;
}

// Works on the cheapest move, until it is clearly dearer than the next.
static Standing try_attacks(Solver *solver, Attacks *children, ProofNumber limit) {
    for (;;) {
        children_widen(children, solver->worker);
        Child *best = NULL;
        ProofNumber least = HOPELESS;
        ProofNumber second = HOPELESS;
        ProofNumber step = STEP_COST;
        for (Child *child = children->items; child < children->items + children->count; child++) {
            if (child->standing.plies) {
                children_reward(children, solver->worker, child->move);
                return (Standing){.plies = child->standing.plies + 1, .move = child->move};
            }
            ProofNumber cost = cost_scale(child->standing.cost, child->penalty);
            step += child->fresh ? 0 : TRIED_COST;
            second = smaller(second, cost < least ? least : cost);
            if (cost < least) {
                least = cost;
                best = child;
            }
        }
        if (!best || sum(least, step) >= limit || is_spent(solver))
            return (Standing){.cost = sum(least, step)};
        ProofNumber allowed =
            cost_scale(smaller(limit - step, cost_scale(second, SLACK)), -best->penalty);
        worker_play(solver->worker, best->move);
        best->fresh = false;
        best->standing = defend(solver, above(allowed, best->standing));
        worker_undo(solver->worker);
    }
}

// What can be told without choosing among moves. A `twin` may be NULL.
static Standing look(Solver *solver, const Twin *twin) {
    Worker *worker = solver->worker;
    Standing standing = {0};
    Vcf vcf = {&worker->board, 0, SOLVER_VCF_NODES};
    standing.plies = vcf_search(&vcf, MAX_FOURS, &standing.move);
    worker->nodes += (uint64_t)vcf.nodes;
    if (!standing.plies && twin && simulate_proof(worker, *twin, NULL))
        return proof_table_read(worker->search->tt, worker->board.key, solver->attacker);
    return standing;
}

// Returns once the position is proven or its cost has reached `limit`.
static Standing attack(Solver *solver, ProofNumber limit, bool fresh, const Twin *twin) {
    Worker *worker = solver->worker;
    worker_count_node(worker);
    Standing standing = {0};
    standing.plies = threats_quick_win(&worker->board, &standing.move);
    if (!standing.plies && fresh)
        standing = look(solver, twin);
    if (standing.plies)
        return record(solver, standing);
    if (worker->board.ply >= MAX_PLY)
        return NO_WAY;
    Attacks children;
    children_of_attacker(&children, worker, solver->passed, NULL);
    return record(solver, try_attacks(solver, &children, limit));
}

static void pass(Solver *solver) {
    board_pass(&solver->worker->board);
    solver->passed = !solver->passed;
}

// If the twin's proof also wins after a pass, only the defences in its zone stay open.
static void narrow(Solver *solver, Defences *defences) {
    CellSet zone = {0};
    pass(solver);
    int plies = simulate_proof(solver->worker, (Twin){defences->twin_key, 0}, &zone);
    pass(solver);
    if (plies) {
        cells_keep_common(&defences->open, &zone);
        defences->plies = max_int(defences->plies, plies + 1);
    }
}

static void close_defence(Solver *solver, Defences *defences, const Child *child) {
    const Board *board = &solver->worker->board;
    cells_remove(&defences->open, child->move);
    defences->plies = max_int(defences->plies, child->standing.plies + 1);
    if (!moves_makes_four(board, child->move))
        defences->twin_key = board_key_after(board, child->move);
}

// New defences come first, then the one that looks hardest to refute. Fours wait until the rest
// are refuted, since most only put off the same end.
static ProofNumber urgency(const Board *board, const Child *child) {
    if (!child->fresh)
        return child->standing.cost;
    return moves_makes_four(board, child->move) ? 0 : HOPELESS;
}

// Closes and drops the children that are refuted. Returns the most urgent of the others, or NULL,
// and adds up their costs.
static Child *review(Solver *solver, Defences *defences, Children *children, ProofNumber *total) {
    const Board *board = &solver->worker->board;
    Child *best = NULL;
    int kept = 0;
    for (int i = 0; i < children->count; i++) {
        if (!cells_contain(&defences->open, children->items[i].move))
            continue;
        if (children->items[i].standing.plies) {
            close_defence(solver, defences, &children->items[i]);
            continue;
        }
        Child *child = &children->items[kept++];
        *child = children->items[i];
        *total = sum(*total, child->standing.cost);
        if (!best || urgency(board, child) > urgency(board, best))
            best = child;
    }
    children->count = kept;
    return best;
}

static Standing refute_all(Solver *solver, Defences *defences, ProofNumber limit, bool quiet) {
    Worker *worker = solver->worker;
    Children children;
    children.count = 0;
    int waiting = 0;
    for (Cell cell = 0; is_restricted(solver) && cell < CELL_COUNT; cell++)
        if (cells_contain(solver->barred, cell) && cells_contain(&defences->open, cell))
            cells_remove(&defences->open, cell);
    while (defences->open.used) {
        if (children.count == 0)
            waiting = children_of_defender(&children, worker, &defences->open);
        ProofNumber total = (ProofNumber)waiting * DEFENCE_COST;
        Child *child = review(solver, defences, &children, &total);
        if (!child)
            continue;
        if (total >= limit || is_spent(solver))
            return (Standing){.cost = total};
        bool four = moves_makes_four(&worker->board, child->move);
        Twin twin = {four ? 0 : defences->twin_key, worker->board.key};
        // A new defence is only sized up, since another may be much stronger.
        bool sizing_up = child->fresh && children.count > 1 && !four;
        ProofNumber allowed = sizing_up ? 1 : child->standing.cost + (limit - total);
        worker_play(worker, child->move);
        child->standing = attack(solver, allowed, child->fresh, defences->twin_key ? &twin : NULL);
        child->fresh = false;
        worker_undo(worker);
        if (quiet && child->standing.plies && children.count + waiting > FEW_DEFENCES) {
            close_defence(solver, defences, child);
            narrow(solver, defences);
        }
    }
    return (Standing){.plies = max_int(defences->plies, 1)};
}

static void open_all(const Board *board, CellSet *open) {
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++)
            if (board->stones[cell_at(point_at(x, y))] == EMPTY)
                cells_add(open, cell_at(point_at(x, y)));
}

// The attacker's last move was quiet. It counts as a threat if a pass would lose.
static Standing try_pass(Solver *solver, ProofNumber limit) {
    Worker *worker = solver->worker;
    pass(solver);
    Standing standing = proof_table_read(worker->search->tt, worker->board.key, solver->attacker);
    bool fresh = !standing.cost;
    ProofNumber cost = 0;
    while (!standing.plies && !is_spent(solver)) {
        cost = sum(QUIET_COST, cost_scale(standing.cost, PASS_FACTOR));
        if (cost >= limit)
            break;
        ProofNumber allowed = cost_scale(limit - QUIET_COST, -PASS_FACTOR);
        standing = attack(solver, above(allowed, standing), fresh, NULL);
        fresh = false;
    }
    pass(solver);
    return standing.plies ? standing : (Standing){.cost = cost};
}

static Standing defend_after_quiet_move(Solver *solver, ProofNumber limit) {
    const Board *board = &solver->worker->board;
    if (solver->passed || board->empty_count == 0)
        return NO_WAY;
    Defences *slot = &solver->quiet[board->key / 2 % QUIET_SLOTS];
    Defences defences = *slot;
    if (defences.key != board->key) {
        Standing standing = try_pass(solver, limit);
        if (!standing.plies)
            return standing;
        defences = (Defences){.key = board->key, .twin_key = board->key ^ 1U};
        open_all(board, &defences.open);
        narrow(solver, &defences);
    }
    Standing standing = refute_all(solver, &defences, limit, true);
    *slot = defences;
    return standing;
}

static bool list_forced(const Board *board, Defences *defences) {
    Replies replies;
    if (!threats_list_replies(board, &replies))
        return false;
    *defences = (Defences){.plies = replies.loss_plies};
    for (int i = 0; i < replies.count; i++)
        cells_add(&defences->open, replies.cells[i]);
    return true;
}

static Standing defend(Solver *solver, ProofNumber limit) {
    const Board *board = &solver->worker->board;
    worker_count_node(solver->worker);
    Cell move = NO_CELL;
    if (threats_quick_win(board, &move))
        return record(solver, NO_WAY);
    Defences defences;
    if (list_forced(board, &defences))
        return record(solver, refute_all(solver, &defences, limit, false));
    return record(solver, defend_after_quiet_move(solver, limit));
}

// The quick searches know nothing of barred moves, so this goes straight to the choice among them.
static Standing attack_restricted(Solver *solver) {
    Cell five = moves_find_five(&solver->worker->board, solver->barred);
    if (five != NO_CELL)
        return (Standing){.plies = 1, .move = five};
    Attacks children;
    children_of_attacker(&children, solver->worker, false, solver->barred);
    return record(solver, try_attacks(solver, &children, HOPELESS - 1));
}

Standing dfpn_search(Worker *worker, Stone attacker, const CellSet *barred, uint64_t nodes) {
    Solver solver = {.worker = worker,
                     .attacker = attacker,
                     .barred = barred,
                     .root_key = worker->board.key,
                     .last_node = quota_end(worker, nodes)};
    if (worker->board.to_move != attacker)
        return defend(&solver, HOPELESS - 1);
    return barred->used ? attack_restricted(&solver) : attack(&solver, HOPELESS - 1, true, NULL);
}

// Whether the attack leaves few replies, or threatens a win that is known or quick to see.
static bool is_threat(Solver *solver, Cell move) {
    Worker *worker = solver->worker;
    Board *board = &worker->board;
    Replies replies;
    board_play(board, move);
    bool threatens = threats_list_replies(board, &replies);
    board_pass(board);
    threatens = threatens ||
                proof_table_proof(worker->search->tt, board->key, solver->attacker).plies ||
                (!board_has(board, stone_opponent(solver->attacker), THREAT_FIVE) &&
                 look(solver, NULL).plies);
    board_pass(board);
    board_undo(board);
    return threatens;
}

Standing dfpn_sweep(Worker *worker, const CellSet *barred, uint64_t nodes) {
    if (board_has(&worker->board, worker->board.to_move, THREAT_FIVE))
        return NO_WAY;
    Solver solver = {.worker = worker, .attacker = worker->board.to_move, .barred = barred};
    Attacks attacks;
    children_of_attacker(&attacks, worker, false, barred);
    children_admit(&attacks, worker, attacks.listed);
    uint64_t weights[MAX_POINTS];
    uint64_t total = 0;
    for (int i = 0; i < attacks.count; i++) {
        const Child *child = &attacks.items[i];
        weights[i] = child->standing.cost == HOPELESS  ? 0
                     : is_threat(&solver, child->move) ? SWEEP_THREAT_WEIGHT
                                                       : 1;
        total += weights[i];
    }
    for (int i = 0; i < attacks.count && !worker->stopped; i++) {
        uint64_t part = weights[i] ? nodes / total * weights[i] : 0;
        if (part == 0)
            continue;
        solver.last_node = quota_end(worker, part);
        worker_play(worker, attacks.items[i].move);
        Standing standing = defend(&solver, HOPELESS - 1);
        worker_undo(worker);
        if (standing.plies)
            return record(&solver, (Standing){standing.plies + 1, 0, attacks.items[i].move});
    }
    return total ? (Standing){0} : NO_WAY;
}
