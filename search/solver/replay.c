#include "search/solver/replay.h"

#include "engine/board/vcf.h"
#include "search/solver/costs.h"
#include "search/solver/ledger.h"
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
} Replay;

static int replay_attack(Replay *replay, Model model);

// Lists the legal replies to a threat. Returns -1 if there is no threat, or too many replies.
static int list_defences(Replay *replay, Cell cells[MAX_BLOCKS], int *plies) {
    Board *board = &replay->worker->board;
    Replies replies;
    if (board_has(board, board->to_move, THREAT_FIVE) || !threats_list_replies(board, &replies) ||
        replies.count > MAX_BLOCKS)
        return -1;
    if (replay->zone)
        zone_add_defence(replay->zone, board, &replies);
    *plies = replies.loss_plies;
    int count = 0;
    for (int i = 0; i < replies.count; i++)
        if (!threats_is_foul(board, replies.cells[i]))
            cells[count++] = replies.cells[i];
    return count;
}

static int replay_defence(Replay *replay, uint64_t model_key) {
    Board *board = &replay->worker->board;
    worker_count_node(replay->worker);
    Cell cells[MAX_BLOCKS];
    int plies = 0;
    int count = list_defences(replay, cells, &plies);
    for (int i = 0; i < count && plies; i++) {
        Model model = {model_key ^ board_stone_key(cells[i], board->to_move), model_key};
        table_prefetch(replay->worker->search->table, model.key);
        worker_play(replay->worker, cells[i]);
        int rest = replay_attack(replay, model);
        board_undo(board);
        plies = rest ? max_int(plies, rest + 1) : 0;
    }
    return plies;
}

static bool is_playable(Board *board, Cell move) {
    return move < CELL_COUNT && board->stones[move] == EMPTY && !threats_is_foul(board, move);
}

static int replay_move(Replay *replay, Cell move, uint64_t model_key) {
    Worker *worker = replay->worker;
    Board *board = &worker->board;
    Stone attacker = board->to_move;
    if (!is_playable(board, move))
        return 0;
    if (replay->zone)
        zone_add_attack(replay->zone, board, move);
    board_play(board, move);
    int rest = replay_defence(replay, model_key);
    board_undo(board);
    if (rest)
        ledger_write(worker->search->table, board->key, attacker,
                     (Standing){.plies = rest + 1, .move = move});
    return rest ? rest + 1 : 0;
}

static int follow_model(Replay *replay, Model model) {
    Worker *worker = replay->worker;
    Board *board = &worker->board;
    Stone attacker = board->to_move;
    Cell move = NO_CELL;
    int plies = threats_quick_win(board, &move);
    if (!plies) {
        Standing own = ledger_read(worker->search->table, board->key, attacker);
        plies = own.plies;
        move = ledger_read(worker->search->table, model.key, attacker).move;
        move = move != NO_CELL ? move : own.move;
    }
    if (move == NO_CELL && !plies) {
        Vcf vcf = {board, 0, REPLAY_VCF_NODES};
        plies = vcf_search(&vcf, MAX_FOURS, &move);
        worker->nodes += (uint64_t)vcf.nodes;
        if (plies)
            ledger_write(worker->search->table, board->key, attacker, (Standing){plies, 0, move});
    }
    // A zone needs every move of the proof to be played.
    if (plies && !replay->zone)
        return plies;
    if (move != NO_CELL)
        return replay_move(replay, move, model.key ^ board_stone_key(move, attacker));
    Cell blocks[MAX_BLOCKS];
    if (!board_has(board, stone_opponent(attacker), THREAT_FIVE) ||
        !threats_list_blocks(board, blocks))
        return 0;
    return replay_move(replay, blocks[0], model.earlier_key);
}

static int replay_attack(Replay *replay, Model model) {
    Worker *worker = replay->worker;
    worker_count_node(worker);
    if (worker->stopped || worker->nodes > replay->last_node || worker->board.ply >= MAX_PLY)
        return 0;
    if (!replay->zone)
        return follow_model(replay, model);
    uint64_t key = worker->board.key;
    Seen *seen = &replay->seen[key / 2 % SEEN_COUNT];
    if (seen->key != key) {
        int plies = follow_model(replay, model);
        *seen = (Seen){key, plies};
    }
    return seen->plies;
}

int replay_proof(Worker *worker, Model model, CellSet *zone) {
    Replay replay = {worker, worker->nodes + REPLAY_NODES, NULL, NULL};
    if (!zone)
        return replay_attack(&replay, model);
    Seen seen[SEEN_COUNT] = {{0}};
    replay.zone = zone;
    replay.seen = seen;
    return replay_attack(&replay, model);
}
