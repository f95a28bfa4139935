#include "search/solver/exhaustive.h"

#include "search/solver/moves.h"
#include "search/solver/quota.h"

// With fewer plies left, neither the network's order nor the table pays for itself.
enum { ORDERED_PLIES = 6, RECORDED_PLIES = 5 };

typedef struct {
    Worker *worker;
    Stone attacker;
    uint64_t last_node;
    Cell killers[MAX_POINTS + 1]; // by the plies left: the last move that decided a node
} Exhaustive;

static const CellSet NO_CELLS;

// Both return the plies of the attacker's win, or 0.
static int attack(Exhaustive *search, int within, const CellSet *barred, Cell *move);
static int defend(Exhaustive *search, int within);

static bool is_spent(const Exhaustive *search) {
    return quota_is_spent(search->worker, search->last_node);
}

// Whether black may come to have nothing but fouls within so many plies. Only the cells that are
// suspect now, or in line with one of its coming stones, can be fouls by then.
static bool may_run_out(const Exhaustive *search, int within) {
    const Board *board = &search->worker->board;
    if (!board_has_fouls(board, stone_opponent(search->attacker)))
        return false;
    int safe = board->empty_count - within - (within / 2 - 1) * MAX_CHANGES;
    Cell cells[MAX_POINTS];
    for (int threat = THREAT_DOUBLE_THREE; threat < THREAT_COUNT && safe > 0; threat++)
        safe -= cells_list(&board->threat_cells[BLACK][threat], cells);
    return safe <= 0;
}

// A win takes an odd number of plies, unless it leaves the defender no legal move.
static int usable_plies(const Exhaustive *search, int within) {
    within = min_int(within, search->worker->board.empty_count);
    return within > 0 && within % 2 == 0 && !may_run_out(search, within) ? within - 1 : within;
}

// In renju a stone anywhere may turn a four that exists already into a win, by changing a foul.
static bool has_fours_in_renju(const Board *board) {
    bool found = false;
    for (int threat = THREAT_FOUR; threat <= THREAT_FOUL; threat++)
        found |= board_has(board, board->to_move, (Threat)threat);
    return found && board->patterns->rule == RULE_RENJU;
}

// The least that the first move of a win must make on some line.
static Kind least_kind(const Exhaustive *search, int within) {
    const Board *board = &search->worker->board;
    if (within > 5 || may_run_out(search, within / 2 * 2) ||
        board_has(board, board->to_move, THREAT_FIVE) ||
        board_has(board, board->to_move, THREAT_OPEN_FOUR))
        return KIND_DEAD;
    return within <= 3 ? KIND_FOUR : has_fours_in_renju(board) ? KIND_DEAD : KIND_THREE;
}

static int list_attacks(const Exhaustive *search, int within, Cell *list) {
    const Board *board = &search->worker->board;
    Replies replies;
    // At the root the attacker may have a five that it is barred from.
    bool forced =
        !board_has(board, board->to_move, THREAT_FIVE) && threats_list_replies(board, &replies);
    Kind least = least_kind(search, within);
    if (!forced)
        replies.count = least == KIND_FOUR    ? threats_list_fours(board, replies.cells)
                        : least == KIND_THREE ? board_list_near(board, false, replies.cells)
                                              : board_list_empty(board, replies.cells);
    int count = 0;
    for (int i = 0; i < replies.count; i++)
        if (moves_count_lines(board, replies.cells[i], least))
            list[count++] = replies.cells[i];
    return count;
}

// Puts the killer first, or a defender's fours, which are the quickest to judge. The first move
// mostly settles a defender's node, so the rest are left to the caller: returns whether they are
// worth sorting, by `scores`.
static bool lead_moves(Exhaustive *search, int within, Cell *cells, int32_t *scores, int count) {
    enum { FIRST = 1 << 24 };
    Worker *worker = search->worker;
    const Board *board = &worker->board;
    bool attacks = board->to_move == search->attacker;
    if (within < ORDERED_PLIES || count < 2 || board->ply >= MAX_PLY) {
        for (int i = 1; i < count; i++) {
            if (cells[i] == search->killers[within]) {
                cells[i] = cells[0];
                cells[0] = search->killers[within];
            }
        }
        return false;
    }
    evaluator_fast_policy(worker->evaluator, board, cells, count, scores);
    int best = 0;
    for (int i = 0; i < count; i++) {
        if (attacks ? cells[i] == search->killers[within] : moves_makes_four(board, cells[i]))
            scores[i] += FIRST;
        best = scores[i] > scores[best] ? i : best;
    }
    Cell leader = cells[best];
    cells[best] = cells[0];
    scores[best] = scores[0];
    cells[0] = leader;
    return true;
}

// What the table says: the plies of a win, 0 for none, or -1 if it does not know.
static int recall(const Exhaustive *search, int within, Cell *move) {
    const TranspositionTable *table = search->worker->search->tt;
    const Board *board = &search->worker->board;
    if (within < RECORDED_PLIES)
        return -1;
    Standing known = proof_table_proof(table, board->key, search->attacker);
    *move = known.move;
    if (known.plies && known.plies <= within &&
        (known.move != NO_CELL || board->to_move != search->attacker))
        return known.plies;
    bool refuted = proof_table_refuted(table, board->key, search->attacker, REFUTED_ALL) >= within;
    return known.cost || refuted ? 0 : -1;
}

static void record(const Exhaustive *search, int within, Standing standing, uint64_t start_node) {
    const Worker *worker = search->worker;
    TranspositionTable *table = worker->search->tt;
    if (standing.plies && (within >= RECORDED_PLIES || standing.move != NO_CELL))
        proof_table_write(table, worker->board.key, search->attacker, standing);
    else if (!standing.plies && within >= RECORDED_PLIES && !is_spent(search))
        proof_table_refute(table, worker->board.key, search->attacker, REFUTED_ALL, within,
                           worker->nodes - start_node);
}

static int try_attacks(Exhaustive *search, int within, const CellSet *barred, Cell *move) {
    Worker *worker = search->worker;
    Cell cells[MAX_POINTS];
    int count = list_attacks(search, within, cells);
    int32_t scores[MAX_POINTS];
    if (lead_moves(search, within, cells, scores, count))
        moves_sort_best(cells + 1, scores + 1, count - 1, count - 1);
    for (int i = 0; i < count && !is_spent(search); i++) {
        // Helper threads begin elsewhere among the first moves.
        *move = cells[worker->board.ply == 0 ? (i + worker->id * 7) % count : i];
        if (cells_contain(barred, *move) || threats_is_foul(&worker->board, *move))
            continue;
        worker_play(worker, *move);
        int plies = defend(search, within - 1);
        worker_undo(worker);
        if (plies) {
            search->killers[within] = *move;
            return plies + 1;
        }
    }
    return 0;
}

static int attack(Exhaustive *search, int within, const CellSet *barred, Cell *move) {
    Worker *worker = search->worker;
    worker_count_node(worker);
    within = usable_plies(search, within);
    int plies = threats_quick_win(&worker->board, move);
    if (plies && plies <= within && !cells_contain(barred, *move))
        return plies;
    if (within < 2)
        return 0;
    plies = barred->used ? -1 : recall(search, within, move);
    if (plies >= 0)
        return plies;
    uint64_t start_node = worker->nodes;
    plies = try_attacks(search, within, barred, move);
    if (plies || !barred->used)
        record(search, within, (Standing){.plies = plies, .move = *move}, start_node);
    return plies;
}

// Tries those of the cells that are not done yet. Returns the longest of their losses and `plies`,
// or 0 if one holds.
static int try_defences(Exhaustive *search, int within, Replies *moves, CellSet *done, int plies) {
    Worker *worker = search->worker;
    int32_t scores[MAX_POINTS];
    bool sorts = lead_moves(search, within, moves->cells, scores, moves->count);
    for (int i = 0; i < moves->count; i++) {
        if (sorts && i == 1)
            moves_sort_best(moves->cells + 1, scores + 1, moves->count - 1, moves->count - 1);
        Cell defence = moves->cells[i];
        if (cells_contain(done, defence) || threats_is_foul(&worker->board, defence))
            continue;
        cells_add(done, defence);
        Cell move = NO_CELL;
        worker_play(worker, defence);
        int rest = is_spent(search) ? 0 : attack(search, within - 1, &NO_CELLS, &move);
        worker_undo(worker);
        if (!rest) {
            search->killers[within] = defence;
            return 0;
        }
        plies = max_int(plies, rest + 1);
    }
    return plies;
}

static int try_all_defences(Exhaustive *search, int within) {
    const Board *board = &search->worker->board;
    CellSet done = {0};
    Replies moves;
    int plies = 1;
    if (threats_list_replies(board, &moves)) {
        if (moves.loss_plies <= within)
            return try_defences(search, within, &moves, &done, moves.loss_plies);
        plies = try_defences(search, within, &moves, &done, plies);
    } else if (within < ORDERED_PLIES && board->stones[search->killers[within]] == EMPTY) {
        moves.count = 1;
        moves.cells[0] = search->killers[within];
        plies = try_defences(search, within, &moves, &done, plies);
    }
    for (int far = 0; far < 2 && plies; far++) {
        moves.count = board_list_near(board, far, moves.cells);
        plies = try_defences(search, within, &moves, &done, plies);
    }
    return plies;
}

static int defend(Exhaustive *search, int within) {
    Worker *worker = search->worker;
    worker_count_node(worker);
    Cell move = NO_CELL;
    if (worker->board.empty_count == 0 || threats_quick_win(&worker->board, &move))
        return 0;
    int plies = recall(search, within, &move);
    if (plies >= 0)
        return plies;
    uint64_t start_node = worker->nodes;
    plies = try_all_defences(search, within);
    record(search, within, (Standing){.plies = plies}, start_node);
    return plies;
}

Standing exhaustive_search(Worker *worker, const CellSet *barred, int within, uint64_t nodes) {
    Exhaustive search = {worker, worker->board.to_move, quota_end(worker, nodes), {NO_CELL}};
    Standing win = {.plies = 1, .move = moves_find_five(&worker->board, barred)};
    if (win.move != NO_CELL)
        return win;
    within = min_int(within, worker->board.empty_count);
    for (int plies = 2; plies <= within; plies++) {
        if (usable_plies(&search, plies) < plies)
            continue;
        win.plies = attack(&search, plies, barred, &win.move);
        if (win.plies)
            return win;
        if (is_spent(&search))
            return (Standing){0};
    }
    return (Standing){.cost = HOPELESS};
}
