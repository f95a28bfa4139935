#include "search/solver/children.h"

#include "engine/base/random.h"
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

// Moves the best `wanted` cells to the front, best first, leaving out any that score more than
// `gap` below the best. Returns how many there are.
static int sort_best(Cell *cells, int32_t *scores, int count, int wanted, int gap) {
    int top = INT32_MIN / 2;
    for (int i = 0; i < count; i++)
        top = max_int(top, scores[i]);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Cell cell = cells[i];
        int32_t score = scores[i];
        if (top - score > gap || (kept == wanted && score <= scores[kept - 1]))
            continue;
        int place = kept < wanted ? kept++ : kept - 1;
        for (; place > 0 && scores[place - 1] < score; place--) {
            cells[place] = cells[place - 1];
            scores[place] = scores[place - 1];
        }
        cells[place] = cell;
        scores[place] = score;
    }
    return kept;
}

static void read_standings(Children *children, Worker *worker, Stone attacker) {
    const Board *board = &worker->board;
    const TranspositionTable *table = worker->search->tt;
    uint64_t keys[MAX_CHILDREN];
    for (int i = 0; i < children->count; i++) {
        keys[i] = board_key_after(board, children->items[i].move);
        tt_prefetch(table, keys[i]);
    }
    for (int i = 0; i < children->count; i++) {
        Child *child = &children->items[i];
        Standing known = proof_table_read(table, keys[i], attacker);
        child->fresh = !known.plies && !known.cost;
        if (!child->fresh)
            child->standing = known;
    }
}

// The slowest threat, a four-three, needs at least a new open two.
static bool may_threaten(const Board *board, Cell cell) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (board_kind(board, cell, direction, board->to_move) >= KIND_OPEN_TWO)
            return true;
    return false;
}

// Helper threads see the moves a little differently, so that they work on other parts of the tree.
static int whim(const Worker *worker, Cell cell) {
    if (worker->id == 0)
        return 0;
    return (int)(random_mix(worker->board.key + cell * (unsigned)worker->id) % COST_BIT);
}

static int list_attacks(Board *board, bool threats_only, Replies *moves) {
    bool forced = threats_list_replies(board, moves);
    if (!forced)
        moves->count = board_list_near(board, false, moves->cells);
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        Cell cell = moves->cells[i];
        if ((forced || !threats_only || may_threaten(board, cell)) && !threats_is_foul(board, cell))
            moves->cells[count++] = cell;
    }
    return count;
}

void children_of_attacker(Children *children, Worker *worker, bool threats_only) {
    Board *board = &worker->board;
    Replies moves;
    int count = list_attacks(board, threats_only, &moves);
    // The block of a four is simply played.
    ProofNumber guess = 1;
    if (count > 0 && !board_has(board, stone_opponent(board->to_move), THREAT_FIVE)) {
        int value = evaluator_evaluate(worker->evaluator, board).value;
        guess = cost_scale(ATTACK_COST, -value * COST_BIT / VALUE_PER_HALVING);
    }
    int32_t scores[MAX_POINTS];
    scores[0] = 0;
    if (count > 1)
        evaluator_full_policy(worker->evaluator, board, moves.cells, count, scores);
    children->count = sort_best(moves.cells, scores, count, min_int(WIDTH, MAX_CHILDREN), MAX_GAP);
    for (int i = 0; i < children->count; i++) {
        int gap = scores[0] - scores[i];
        children->items[i] = (Child){
            .move = moves.cells[i],
            .penalty = gap * PENALTY_PER_LOGIT / POLICY_SCALE + whim(worker, moves.cells[i]),
            .standing.cost = cost_scale(guess, gap * GUESS_PER_LOGIT / POLICY_SCALE)};
    }
    read_standings(children, worker, board->to_move);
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
        children->count = sort_best(cells, scores, count, MAX_CHILDREN, INT32_MAX);
    }
    for (int i = 0; i < children->count; i++)
        children->items[i] = (Child){.move = cells[i], .standing.cost = DEFENCE_COST};
    read_standings(children, worker, stone_opponent(board->to_move));
    return count - children->count;
}
