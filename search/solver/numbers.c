#include "search/solver/numbers.h"

#include "engine/board/vcf.h"
#include "search/solver/choices.h"
#include "search/solver/costs.h"
#include "search/solver/replay.h"

// The defences that are not refuted yet, at one of the defender's turns.
typedef struct {
    uint64_t key;
    uint64_t model_key; // the position after the last one that was; 0 for none
    int plies;          // the longest of those that were
    CellSet open;
} Defences;

enum { QUIET_SLOTS = 256 };

typedef struct {
    Worker *worker;
    Stone attacker;
    bool passed;                 // on the way here, so that only threats will do
    Defences quiet[QUIET_SLOTS]; // after quiet moves, where they take long to work out
} Solver;

static const Standing NO_WAY = {.cost = HOPELESS};

static Standing defend(Solver *solver, Cost limit);

static Cost sum(uint64_t a, uint64_t b) {
    if (a >= HOPELESS || b >= HOPELESS)
        return HOPELESS;
    return a + b >= HOPELESS ? HOPELESS - 1 : (Cost)(a + b);
}

// A limit that rounding has not brought down to what the position costs already.
static Cost above(Cost limit, Standing standing) {
    return limit > standing.cost ? limit : standing.cost + 1;
}

static Cost smaller(Cost a, Cost b) {
    return a < b ? a : b;
}

static Standing record(Solver *solver, Standing standing) {
    Worker *worker = solver->worker;
    ledger_write(worker->search->table, worker->board.key, solver->attacker, standing);
    return standing;
}

// Works on the cheapest move, until it is clearly dearer than the next.
static Standing try_attacks(Solver *solver, Choices *choices, Cost limit) {
    for (;;) {
        Choice *best = NULL;
        Cost least = HOPELESS;
        Cost second = HOPELESS;
        for (Choice *choice = choices->items; choice < choices->items + choices->count; choice++) {
            if (choice->standing.plies)
                return (Standing){.plies = choice->standing.plies + 1, .move = choice->move};
            Cost cost = cost_scale(choice->standing.cost, choice->penalty);
            second = smaller(second, cost < least ? least : cost);
            if (cost < least) {
                least = cost;
                best = choice;
            }
        }
        if (!best || sum(least, STEP_COST) >= limit || solver->worker->stopped)
            return (Standing){.cost = sum(least, STEP_COST)};
        Cost allowed =
            cost_scale(smaller(limit - STEP_COST, cost_scale(second, SLACK)), -best->penalty);
        worker_play(solver->worker, best->move);
        best->standing = defend(solver, above(allowed, best->standing));
        worker_undo(solver->worker);
    }
}

// What can be told without choosing among moves. A `model` may be NULL.
static Standing look(Solver *solver, const Model *model) {
    Worker *worker = solver->worker;
    Standing standing = {0};
    Vcf vcf = {&worker->board, 0, SOLVER_VCF_NODES};
    standing.plies = vcf_search(&vcf, MAX_FOURS, &standing.move);
    worker->nodes += (uint64_t)vcf.nodes;
    if (!standing.plies && model && replay_proof(worker, *model, NULL))
        return ledger_read(worker->search->table, worker->board.key, solver->attacker);
    return standing;
}

// Returns once the position is proven or its cost has reached `limit`.
static Standing attack(Solver *solver, Cost limit, bool fresh, const Model *model) {
    Worker *worker = solver->worker;
    worker_count_node(worker);
    Standing standing = {0};
    standing.plies = threats_quick_win(&worker->board, &standing.move);
    if (!standing.plies && fresh)
        standing = look(solver, model);
    if (standing.plies)
        return record(solver, standing);
    if (worker->board.ply >= MAX_PLY)
        return NO_WAY;
    Choices choices;
    choices_of_attacker(&choices, worker, solver->passed);
    return record(solver, try_attacks(solver, &choices, limit));
}

static void pass(Solver *solver) {
    board_pass(&solver->worker->board);
    evaluator_pass(&solver->worker->evaluator);
    solver->passed = !solver->passed;
}

// If the model's proof also wins after a pass, only the defences in its zone stay open.
static void narrow(Solver *solver, Defences *defences) {
    CellSet zone = {0};
    pass(solver);
    int plies = replay_proof(solver->worker, (Model){defences->model_key, 0}, &zone);
    pass(solver);
    if (plies) {
        cells_keep_common(&defences->open, &zone);
        defences->plies = max_int(defences->plies, plies + 1);
    }
}

static bool is_four(const Board *board, Cell move) {
    return board_threat(board, move, board->to_move) >= THREAT_FOUR;
}

static void close_defence(Solver *solver, Defences *defences, const Choice *choice) {
    const Board *board = &solver->worker->board;
    cells_remove(&defences->open, choice->move);
    defences->plies = max_int(defences->plies, choice->standing.plies + 1);
    if (!is_four(board, choice->move))
        defences->model_key = board_key_after(board, choice->move);
}

// New defences come first, then the one that looks hardest to refute. Fours wait until the rest
// are refuted, since most only put off the same end.
static Cost urgency(const Board *board, const Choice *choice) {
    if (!choice->fresh)
        return choice->standing.cost;
    return is_four(board, choice->move) ? 0 : HOPELESS;
}

// Closes and drops the choices that are refuted. Returns the most urgent of the others, or NULL,
// and adds up their costs.
static Choice *review(Solver *solver, Defences *defences, Choices *choices, Cost *total) {
    const Board *board = &solver->worker->board;
    Choice *best = NULL;
    int kept = 0;
    for (int i = 0; i < choices->count; i++) {
        if (!cells_contain(&defences->open, choices->items[i].move))
            continue;
        if (choices->items[i].standing.plies) {
            close_defence(solver, defences, &choices->items[i]);
            continue;
        }
        Choice *choice = &choices->items[kept++];
        *choice = choices->items[i];
        *total = sum(*total, choice->standing.cost);
        if (!best || urgency(board, choice) > urgency(board, best))
            best = choice;
    }
    choices->count = kept;
    return best;
}

static Standing refute_all(Solver *solver, Defences *defences, Cost limit, bool quiet) {
    Worker *worker = solver->worker;
    Choices choices;
    choices.count = 0;
    int waiting = 0;
    while (defences->open.used) {
        if (choices.count == 0)
            waiting = choices_of_defender(&choices, worker, &defences->open);
        Cost total = (Cost)waiting * DEFENCE_COST;
        Choice *choice = review(solver, defences, &choices, &total);
        if (!choice)
            continue;
        if (total >= limit || worker->stopped)
            return (Standing){.cost = total};
        bool four = is_four(&worker->board, choice->move);
        Model model = {four ? 0 : defences->model_key, worker->board.key};
        // A new defence is only sized up, since another may be much stronger.
        bool sizing_up = choice->fresh && choices.count > 1 && !four;
        Cost allowed = sizing_up ? 1 : choice->standing.cost + (limit - total);
        worker_play(worker, choice->move);
        choice->standing =
            attack(solver, allowed, choice->fresh, defences->model_key ? &model : NULL);
        choice->fresh = false;
        worker_undo(worker);
        if (quiet && choice->standing.plies && choices.count + waiting > FEW_DEFENCES) {
            close_defence(solver, defences, choice);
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
static Standing try_pass(Solver *solver, Cost limit) {
    Worker *worker = solver->worker;
    pass(solver);
    Standing standing = ledger_read(worker->search->table, worker->board.key, solver->attacker);
    bool fresh = !standing.cost;
    Cost cost = 0;
    while (!standing.plies && !worker->stopped) {
        cost = sum(QUIET_COST, cost_scale(standing.cost, PASS_FACTOR));
        if (cost >= limit)
            break;
        Cost allowed = cost_scale(limit - QUIET_COST, -PASS_FACTOR);
        standing = attack(solver, above(allowed, standing), fresh, NULL);
        fresh = false;
    }
    pass(solver);
    return standing.plies ? standing : (Standing){.cost = cost};
}

static Standing defend_after_quiet_move(Solver *solver, Cost limit) {
    const Board *board = &solver->worker->board;
    if (solver->passed || board->empty_count == 0)
        return NO_WAY;
    Defences *slot = &solver->quiet[board->key / 2 % QUIET_SLOTS];
    Defences defences = *slot;
    if (defences.key != board->key) {
        Standing standing = try_pass(solver, limit);
        if (!standing.plies)
            return standing;
        defences = (Defences){.key = board->key, .model_key = board->key ^ 1U};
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

static Standing defend(Solver *solver, Cost limit) {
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

Standing numbers_search(Worker *worker, Stone attacker) {
    Solver solver = {.worker = worker, .attacker = attacker};
    if (worker->board.to_move == attacker)
        return attack(&solver, HOPELESS - 1, true, NULL);
    return defend(&solver, HOPELESS - 1);
}
