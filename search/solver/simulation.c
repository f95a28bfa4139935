#include "search/solver/simulation.h"

#include "engine/board/vcf.h"
#include "search/solver/params.h"
#include "search/solver/proof_table.h"
#include "search/solver/zone.h"

enum { SEEN_COUNT = 256 };

// A position that is in the zone already.
typedef struct {
    uint64_t key;
    int plies;
} Seen;

typedef struct {
    Worker *worker;
    uint64_t last_node;
    CellSet *zone;
    Seen *seen;
} Simulation;

static int replay_attack(Simulation *simulation, Twin twin);

// Lists the legal replies to a threat. Returns -1 if there is no threat, or too many replies.
static int list_defences(Simulation *simulation, Cell cells[MAX_BLOCKS], int *plies) {
    Board *board = &simulation->worker->board;
    Replies replies;
    if (board_has(board, board->to_move, THREAT_FIVE) || !threats_list_replies(board, &replies) ||
        replies.count > MAX_BLOCKS)
        return -1;
    if (simulation->zone)
        zone_add_defence(simulation->zone, board, &replies);
    *plies = replies.loss_plies;
    int count = 0;
    for (int i = 0; i < replies.count; i++)
        if (!threats_is_foul(board, replies.cells[i]))
            cells[count++] = replies.cells[i];
    return count;
}

static int replay_defence(Simulation *simulation, uint64_t twin_key) {
    Board *board = &simulation->worker->board;
    worker_count_node(simulation->worker);
    Cell cells[MAX_BLOCKS];
    int plies = 0;
    int count = list_defences(simulation, cells, &plies);
    for (int i = 0; i < count && plies; i++) {
        Twin twin = {twin_key ^ board_stone_key(cells[i], board->to_move), twin_key};
        tt_prefetch(simulation->worker->search->tt, twin.key);
        worker_play(simulation->worker, cells[i]);
        int rest = replay_attack(simulation, twin);
        board_undo(board);
        plies = rest ? max_int(plies, rest + 1) : 0;
    }
    return plies;
}

static bool is_playable(Board *board, Cell move) {
    return move < CELL_COUNT && board->stones[move] == EMPTY && !threats_is_foul(board, move);
}

static int replay_move(Simulation *simulation, Cell move, uint64_t twin_key) {
    Worker *worker = simulation->worker;
    Board *board = &worker->board;
    Stone attacker = board->to_move;
    if (!is_playable(board, move))
        return 0;
    if (simulation->zone)
        zone_add_attack(simulation->zone, board, move);
    board_play(board, move);
    int rest = replay_defence(simulation, twin_key);
    board_undo(board);
    if (rest)
        proof_table_write(worker->search->tt, board->key, attacker,
                          (Standing){.plies = rest + 1, .move = move});
    return rest ? rest + 1 : 0;
}

static int follow_model(Simulation *simulation, Twin twin) {
    Worker *worker = simulation->worker;
    Board *board = &worker->board;
    Stone attacker = board->to_move;
    Cell move = NO_CELL;
    int plies = threats_quick_win(board, &move);
    if (!plies) {
        Standing own = proof_table_read(worker->search->tt, board->key, attacker);
        plies = own.plies;
        move = proof_table_read(worker->search->tt, twin.key, attacker).move;
        move = move != NO_CELL ? move : own.move;
    }
    if (move == NO_CELL && !plies) {
        Vcf vcf = {board, 0, SIMULATION_VCF_NODES};
        plies = vcf_search(&vcf, MAX_FOURS, &move);
        worker->nodes += (uint64_t)vcf.nodes;
        if (plies)
            proof_table_write(worker->search->tt, board->key, attacker, (Standing){plies, 0, move});
    }
    // A zone needs every move of the proof to be played.
    if (plies && !simulation->zone)
        return plies;
    if (move != NO_CELL)
        return replay_move(simulation, move, twin.key ^ board_stone_key(move, attacker));
    Cell blocks[MAX_BLOCKS];
    if (!board_has(board, stone_opponent(attacker), THREAT_FIVE) ||
        !threats_list_blocks(board, blocks))
        return 0;
    return replay_move(simulation, blocks[0], twin.earlier_key);
}

static int replay_attack(Simulation *simulation, Twin twin) {
    Worker *worker = simulation->worker;
    worker_count_node(worker);
    if (worker->stopped || worker->nodes > simulation->last_node || worker->board.ply >= MAX_PLY)
        return 0;
    if (!simulation->zone)
        return follow_model(simulation, twin);
    uint64_t key = worker->board.key;
    Seen *seen = &simulation->seen[key / 2 % SEEN_COUNT];
    if (seen->key != key) {
        int plies = follow_model(simulation, twin);
        *seen = (Seen){key, plies};
    }
    return seen->plies;
}

int simulate_proof(Worker *worker, Twin twin, CellSet *zone) {
    Simulation simulation = {worker, worker->nodes + SIMULATION_NODES, NULL, NULL};
    if (!zone)
        return replay_attack(&simulation, twin);
    Seen seen[SEEN_COUNT] = {{0}};
    simulation.zone = zone;
    simulation.seen = seen;
    return replay_attack(&simulation, twin);
}
