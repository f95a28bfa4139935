#include "search/solver/fours.h"

// A failure is recorded under a key of its own. Its cost is the number of fours that were too few.
static const uint64_t FAILURE_KEY = (uint64_t)1 << 61;

static Standing attack(Worker *worker, ProofNumber fours);

static Standing try_blocks(Worker *worker, ProofNumber fours) {
    Board *board = &worker->board;
    Cell blocks[MAX_BLOCKS];
    int plies = 2;
    for (int i = threats_list_blocks(board, blocks) - 1; i >= 0; i--) {
        if (threats_is_foul(board, blocks[i]))
            continue;
        worker_count_node(worker);
        worker_play(worker, blocks[i]);
        Standing standing = attack(worker, fours);
        worker_undo(worker);
        if (!standing.plies)
            return standing;
        plies = max_int(plies, standing.plies + 1);
    }
    return (Standing){.plies = plies};
}

// The fours that leave the opponent no five to play.
static CellSet find_fours(const Board *board) {
    CellSet fours = {0};
    for (int threat = THREAT_FOUR; threat <= THREAT_OPEN_FOUR; threat++)
        cells_add_all(&fours, &board->threat_cells[board->to_move][threat]);
    if (board_has(board, stone_opponent(board->to_move), THREAT_FIVE)) {
        Cell cells[MAX_BLOCKS];
        CellSet blocks = {0};
        for (int i = threats_list_blocks(board, cells) - 1; i >= 0; i--)
            cells_add(&blocks, cells[i]);
        cells_keep_common(&fours, &blocks);
    }
    return fours;
}

static Standing try_fours(Worker *worker, ProofNumber fours) {
    Standing result = {.cost = HOPELESS};
    for (CellSet left = find_fours(&worker->board); left.used;) {
        Cell move = cells_first(&left);
        cells_remove(&left, move);
        if (fours == 0 || worker->stopped)
            return (Standing){0};
        if (threats_is_foul(&worker->board, move))
            continue;
        worker_count_node(worker);
        worker_play(worker, move);
        Standing standing = try_blocks(worker, fours - 1);
        worker_undo(worker);
        if (standing.plies)
            return (Standing){.plies = standing.plies + 1, .move = move};
        if (standing.cost != HOPELESS)
            result.cost = fours;
    }
    return result;
}

static Standing attack(Worker *worker, ProofNumber fours) {
    const Board *board = &worker->board;
    TranspositionTable *table = worker->search->tt;
    Standing standing = {0};
    standing.plies = threats_quick_win(board, &standing.move);
    if (standing.plies)
        return standing;
    standing.cost = proof_table_read(table, board->key ^ FAILURE_KEY, board->to_move).cost;
    if (standing.cost && standing.cost >= fours)
        return standing;
    standing = try_fours(worker, fours);
    if (standing.plies)
        proof_table_write(table, board->key, board->to_move, standing);
    else if (standing.cost && !worker->stopped)
        proof_table_write(table, board->key ^ FAILURE_KEY, board->to_move, standing);
    return standing;
}

Standing fours_search(Worker *worker) {
    for (ProofNumber fours = 1;; fours += 1 + fours / 4) {
        Standing standing = attack(worker, fours);
        if (standing.plies || standing.cost == HOPELESS || worker->stopped)
            return standing;
    }
}
