#include "search/solver/fours.h"

#include "search/solver/moves.h"
#include "search/solver/params.h"
#include "search/solver/quota.h"

// In this file a failure's cost is the plies that were too few: ANY_LENGTH if none would do, and 0
// if the search was cut short.
typedef struct {
    Worker *worker;
    uint64_t last_node;
    Refuted sort;
} Fours;

static Standing attack(Fours *fours, int within, Cell last);

// The plies of the result count from the four, and those of `within` too.
static Standing try_blocks(Fours *fours, int within, Cell four) {
    Board *board = &fours->worker->board;
    if (within == 2)
        return moves_are_all_fouls(board) ? (Standing){.plies = 2} : (Standing){.cost = 2};
    Cell blocks[MAX_BLOCKS];
    int plies = 3;
    for (int i = threats_list_blocks(board, blocks) - 1; i >= 0; i--) {
        if (threats_is_foul(board, blocks[i]))
            continue;
        worker_count_node(fours->worker);
        worker_play(fours->worker, blocks[i]);
        Standing standing = attack(fours, within - 2, four);
        board_undo(board);
        if (!standing.plies)
            return standing;
        plies = max_int(plies, standing.plies + 2);
    }
    return (Standing){.plies = plies};
}

// Lists the fours that leave the opponent no five to play.
static int list_fours(const Board *board, Cell *list) {
    if (!board_has(board, stone_opponent(board->to_move), THREAT_FIVE))
        return threats_list_fours(board, list);
    int count = 0;
    for (int i = 0, blocks = threats_list_blocks(board, list); i < blocks; i++)
        if (moves_makes_four(board, list[i]))
            list[count++] = list[i];
    return count;
}

// Whether a four on `cell` needs the stone on `last`, or makes a three with it.
static bool is_linked(const Board *board, Cell cell, Cell last) {
    int spoke = board_spoke_to(board, cell, last);
    return spoke != NO_SPOKE &&
           board_kind(board, cell, spoke / SPOKE_STRIDE, board->to_move) >= KIND_THREE;
}

// Fours that build on the last one come first, and then those that prepare the most.
static int order_fours(const Fours *fours, Cell *cells, int count, Cell last) {
    const Board *board = &fours->worker->board;
    bool is_free =
        last != NO_CELL && !board_has(board, stone_opponent(board->to_move), THREAT_FIVE);
    int32_t scores[MAX_POINTS];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool linked = !is_free || is_linked(board, cells[i], last);
        if (!linked && fours->sort == REFUTED_LINKED_FOURS)
            continue;
        scores[kept] = linked * 16 + moves_count_lines(board, cells[i], KIND_THREE) * 4 +
                       moves_count_lines(board, cells[i], KIND_TWO);
        cells[kept++] = cells[i];
    }
    return moves_sort_best(cells, scores, kept, kept);
}

static Standing try_fours(Fours *fours, const Cell *cells, int count, int within) {
    Board *board = &fours->worker->board;
    Standing result = {.cost = ANY_LENGTH};
    for (int i = 0; i < count; i++) {
        if (quota_is_spent(fours->worker, fours->last_node))
            return (Standing){0};
        if (threats_is_foul(board, cells[i]))
            continue;
        worker_count_node(fours->worker);
        board_play(board, cells[i]);
        Standing standing = try_blocks(fours, within, cells[i]);
        board_undo(board);
        if (standing.plies) {
            standing.move = cells[i];
            proof_table_write_fours(fours->worker->search->tt, board->key, standing);
            return standing;
        }
        if (!standing.cost)
            return standing;
        if (standing.cost != ANY_LENGTH)
            result.cost = (ProofNumber)within;
    }
    return result;
}

static Standing attack(Fours *fours, int within, Cell last) {
    Worker *worker = fours->worker;
    const Board *board = &worker->board;
    TranspositionTable *table = worker->search->tt;
    Standing standing = {0};
    standing.plies = moves_quick_fours(board, &standing.move);
    if (standing.plies && standing.plies <= within)
        return standing;
    Cell cells[MAX_POINTS];
    int count = order_fours(fours, cells, list_fours(board, cells), last);
    if (count == 0 || within < 2)
        return (Standing){.cost = count ? 1 : ANY_LENGTH};
    int refuted = proof_table_refuted(table, board->key, board->to_move, fours->sort);
    if (refuted >= within)
        return (Standing){.cost = (ProofNumber)refuted};
    standing = proof_table_read_fours(table, board->key);
    if (standing.plies && standing.plies <= within)
        return standing;
    uint64_t nodes = worker->nodes;
    standing = try_fours(fours, cells, count, within);
    if (standing.cost)
        proof_table_refute(table, board->key, board->to_move, fours->sort, (int)standing.cost,
                           worker->nodes - nodes);
    return standing;
}

// What fails with moves barred may not fail without, so it is not recorded.
static Standing attack_root(Fours *fours, const CellSet *barred, int within) {
    const Board *board = &fours->worker->board;
    if (!barred->used)
        return attack(fours, within, NO_CELL);
    Cell cells[MAX_POINTS];
    int count = 0;
    for (int i = 0, listed = list_fours(board, cells); i < listed; i++)
        if (!cells_contain(barred, cells[i]) &&
            board_threat(board, cells[i], board->to_move) != THREAT_FIVE)
            cells[count++] = cells[i];
    return try_fours(fours, cells, order_fours(fours, cells, count, NO_CELL), within);
}

// Short wins first, for as long as the nodes last.
static Standing deepen_fours(Fours *fours, const CellSet *barred, int within) {
    for (int plies = 3;; plies += 2) {
        Standing standing = attack_root(fours, barred, min_int(plies, within));
        if (standing.plies || !standing.cost || standing.cost == ANY_LENGTH)
            return standing;
        if (plies >= within)
            return (Standing){.cost = ANY_LENGTH};
    }
}

Standing fours_search(Worker *worker, const CellSet *barred, int within, uint64_t nodes) {
    Cell five = moves_find_five(&worker->board, barred);
    if (five != NO_CELL || within < 2)
        return five != NO_CELL ? (Standing){.plies = 1, .move = five}
                               : (Standing){.cost = HOPELESS};
    uint64_t end = quota_end(worker, nodes);
    uint64_t few = nodes / 2 < SHORT_FOURS_NODES ? nodes / 2 : SHORT_FOURS_NODES;
    Fours fours = {worker, quota_end(worker, few), REFUTED_FOURS};
    Standing standing = deepen_fours(&fours, barred, within);
    if (!standing.plies && !standing.cost) {
        fours = (Fours){worker, quota_end(worker, nodes / 4), REFUTED_LINKED_FOURS};
        standing = attack_root(&fours, barred, within);
        standing.cost = 0;
    }
    if (!standing.plies && !standing.cost) {
        fours = (Fours){worker, end, REFUTED_FOURS};
        standing = attack_root(&fours, barred, within);
    }
    return standing.cost ? (Standing){.cost = HOPELESS} : standing;
}
