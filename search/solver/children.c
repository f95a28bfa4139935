#include "search/solver/children.h"

#include "engine/base/random.h"
#include "search/solver/moves.h"
#include "search/solver/params.h"

ProofNumber cost_scale(ProofNumber cost, int bits) {
    enum { MOST_DOUBLINGS = 20 };
    if (cost >= HOPELESS)
        return HOPELESS;
    // Between the powers of two it follows straight lines.
    int steps = clamp_int(bits + MOST_DOUBLINGS * COST_BIT, 0, 2 * MOST_DOUBLINGS * COST_BIT);
    uint64_t scaled = (uint64_t)cost * (uint64_t)(COST_BIT + steps % COST_BIT);
    int shift = steps / COST_BIT - MOST_DOUBLINGS;
    scaled = (shift < 0 ? scaled >> -shift : scaled << shift) / COST_BIT;
    return scaled < 1 ? 1 : scaled >= HOPELESS ? HOPELESS - 1 : (ProofNumber)scaled;
}

static void read_standings(Child *children, int count, Worker *worker, Stone attacker) {
    const Board *board = &worker->board;
    const TranspositionTable *table = worker->search->tt;
    uint64_t keys[MAX_POINTS];
    for (int i = 0; i < count; i++) {
        keys[i] = board_key_after(board, children[i].move);
        tt_prefetch(table, keys[i]);
    }
    for (int i = 0; i < count; i++) {
        Standing known = proof_table_read(table, keys[i], attacker);
        children[i].fresh = !known.plies && !known.cost;
        if (!children[i].fresh)
            children[i].standing = known;
    }
}

// Helper threads see the moves a little differently, so that they work on other parts of the tree.
static int whim(const Worker *worker, Cell cell) {
    if (worker->id == 0)
        return 0;
    return (int)(random_mix(worker->board.key + cell * (unsigned)worker->id) % COST_BIT);
}

// The slowest threat, a four-three, needs at least a new open two.
static int list_attacks(Board *board, bool threats_only, const CellSet *barred, Replies *moves) {
    bool forced =
        !board_has(board, board->to_move, THREAT_FIVE) && threats_list_replies(board, moves);
    if (!forced)
        moves->count = threats_only ? board_list_near(board, false, moves->cells)
                                    : board_list_empty(board, moves->cells);
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        Cell cell = moves->cells[i];
        if ((forced || !threats_only || moves_count_lines(board, cell, KIND_OPEN_TWO)) &&
            !(barred && cells_contain(barred, cell)) && !threats_is_foul(board, cell))
            moves->cells[count++] = cell;
    }
    return count;
}

// How far a move is taken to lie below the best. The network knows little about the moves that it
// dislikes, so those that make something are never far behind.
static int bound_gap(const Board *board, Cell move, int gap) {
    int most = moves_count_lines(board, move, KIND_OPEN_THREE) ? FORCING_GAP
               : moves_count_lines(board, move, KIND_OPEN_TWO) ? BUILDING_GAP
                                                               : INT32_MAX;
    return gap <= most ? gap : most + (gap - most) / BEYOND_GAP_DIVISOR;
}

// Until a move is admitted, its penalty holds its gap.
void children_admit(Attacks *attacks, Worker *worker, int count) {
    Child *first = &attacks->items[attacks->count];
    Child *end = &attacks->items[attacks->listed];
    count = min_int(count, attacks->listed - attacks->count);
    for (Child *next = first; next < first + count; next++) {
        Child *best = next;
        for (Child *child = next; child < end; child++)
            best = child->penalty < best->penalty ? child : best;
        Cell move = best->move;
        int gap = best->penalty;
        best->move = next->move;
        best->penalty = next->penalty;
        *next = (Child){.move = move,
                        .penalty = gap * PENALTY_PER_LOGIT / POLICY_SCALE + whim(worker, move),
                        .standing.cost =
                            cost_scale(attacks->guess, gap * GUESS_PER_LOGIT / POLICY_SCALE)};
    }
    read_standings(first, count, worker, worker->board.to_move);
    attacks->count += count;
}

void children_widen(Attacks *attacks, Worker *worker) {
    while (attacks->count < attacks->listed && !attacks->items[attacks->count - 1].fresh)
        children_admit(attacks, worker, 1);
}

// The history knows which moves have won nearby, in the full search and in this one.
static void score_attacks(Worker *worker, const Replies *moves, int32_t *scores) {
    evaluator_full_policy(worker->evaluator, &worker->board, moves->cells, moves->count, scores);
    NodeHistory history = history_of_node(&worker->history, &worker->board);
    for (int i = 0; i < moves->count; i++)
        scores[i] += HISTORY_FACTOR * history_score(&history, moves->cells[i]);
}

void children_of_attacker(Attacks *attacks, Worker *worker, bool threats_only,
                          const CellSet *barred) {
    Board *board = &worker->board;
    Replies moves;
    attacks->count = 0;
    attacks->listed = moves.count = list_attacks(board, threats_only, barred, &moves);
    // The block of a four is simply played.
    attacks->guess = 1;
    if (attacks->listed > 0 && !board_has(board, stone_opponent(board->to_move), THREAT_FIVE)) {
        int value = evaluator_evaluate(worker->evaluator, board).value;
        attacks->guess = cost_scale(ATTACK_COST, -value * COST_BIT / VALUE_PER_HALVING);
    }
    int32_t scores[MAX_POINTS];
    int32_t top = scores[0] = 0;
    if (attacks->listed > 1)
        score_attacks(worker, &moves, scores);
    for (int i = 0; i < attacks->listed; i++)
        top = i == 0 || scores[i] > top ? scores[i] : top;
    for (int i = 0; i < attacks->listed; i++) {
        attacks->items[i].move = moves.cells[i];
        attacks->items[i].penalty = bound_gap(board, moves.cells[i], top - scores[i]);
    }
    children_admit(attacks, worker, FIRST_WIDTH);
}

void children_reward(const Attacks *attacks, Worker *worker, Cell winner) {
    if (attacks->listed == 1)
        return;
    Cell tried[MAX_POINTS];
    int count = 0;
    for (const Child *child = attacks->items; child < attacks->items + attacks->count; child++)
        if (child->move != winner && !child->fresh)
            tried[count++] = child->move;
    history_reward(&worker->history, &worker->board, REWARD_PLIES * PLY, winner, tried, count);
}

int children_of_defender(Children *children, Worker *worker, CellSet *open) {
    enum { FEW = 8 };
    Board *board = &worker->board;
    Cell cells[MAX_POINTS];
    int count = 0;
    for (int i = 0, listed = cells_list(open, cells); i < listed; i++) {
        if (threats_is_foul(board, cells[i]))
            cells_remove(open, cells[i]);
        else
            cells[count++] = cells[i];
    }
    children->count = count;
    if (count > FEW) {
        int32_t scores[MAX_POINTS];
        evaluator_full_policy(worker->evaluator, board, cells, count, scores);
        children->count = moves_sort_best(cells, scores, count, MAX_CHILDREN);
    }
    for (int i = 0; i < children->count; i++)
        children->items[i] = (Child){.move = cells[i], .standing.cost = DEFENCE_COST};
    read_standings(children->items, children->count, worker, stone_opponent(board->to_move));
    return count - children->count;
}
