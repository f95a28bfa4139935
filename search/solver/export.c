#include "search/solver/export.h"

#include "engine/os/clock.h"
#include "search/solver/line.h"
#include "search/solver/moves.h"
#include "search/solver/params.h"
#include "search/solver/proof_graph.h"

#include <stdlib.h>

// The position and the board move together: one is for the zones, the other for the table.
typedef struct {
    Effort *effort;
    Error *error;
    ProofGraph graph;
    Position position;
    Board board;
} Exporter;

// Both return the first of the moves that they add, or 0 on failure, and give their zone.
static int add_attack(Exporter *exporter, Cell move, Goal goal, Zone *zone);
static int add_defences(Exporter *exporter, Goal goal, Zone *zone);

static void play(Exporter *exporter, Cell move) {
    if (move == NO_CELL) {
        board_pass(&exporter->board);
    } else {
        position_set(&exporter->position, cell_point(move), exporter->board.to_move);
        board_play(&exporter->board, move);
    }
    exporter->position.to_move = exporter->board.to_move;
}

static void take_back(Exporter *exporter, Cell move) {
    if (move == NO_CELL) {
        board_pass(&exporter->board);
    } else {
        position_set(&exporter->position, cell_point(move), EMPTY);
        board_undo(&exporter->board);
    }
    exporter->position.to_move = exporter->board.to_move;
}

// A winning move, within `nodes` nodes and the time limit anew. NO_CELL if none is found.
static Cell search_win(Exporter *exporter, Goal goal, uint64_t twin_key, uint64_t nodes) {
    Effort *effort = exporter->effort;
    BrainLimits limits = effort->limits;
    effort->limits.start_us = os_now_us();
    effort->limits.nodes = nodes < UINT64_MAX - effort->nodes ? effort->nodes + nodes : UINT64_MAX;
    effort->limits.depth = 0;
    Inquiry inquiry = {&exporter->position, PURPOSE_MOVE, goal, .twin_key = twin_key};
    Discovery discovery = inquiry_run(effort, &inquiry);
    effort->limits = limits;
    return discovery.found == FOUND_WIN ? discovery.move : NO_CELL;
}

// The position is known to be won.
static Cell find_move(Exporter *exporter, Goal goal, uint64_t twin_key) {
    const Effort *effort = exporter->effort;
    Cell move = line_winning_move(&exporter->board, &effort->brain->tt, goal);
    uint64_t nodes = effort->limits.nodes > REPROOF_NODES ? effort->limits.nodes : REPROOF_NODES;
    if (move == NO_CELL)
        move = search_win(exporter, goal, twin_key, nodes);
    if (move == NO_CELL)
        error_set(exporter->error,
                  "a part of the proof could not be proven again within the limits");
    return move;
}

static int add_attack(Exporter *exporter, Cell move, Goal goal, Zone *zone) {
    int next = 0;
    zone_fill(zone, ZONE_TOP_LEVEL);
    if (board_threat(&exporter->board, move, exporter->board.to_move) != THREAT_FIVE) {
        play(exporter, move);
        next = add_defences(exporter, goal_after(goal, 1), zone);
        take_back(exporter, move);
        if (!next)
            return 0;
    }
    zone_add_move(zone, &exporter->position, cell_point(move));
    return proof_graph_add(&exporter->graph, move, next, exporter->error);
}

// Adds the pass if a win after it can be found, which need not exist. Without one, every point is
// left at level 1. False on failure.
static bool add_pass(Exporter *exporter, Goal goal, int *pass, Zone *zone) {
    zone_fill(zone, 1);
    play(exporter, NO_CELL);
    Cell move = line_known_win(&exporter->board, &exporter->effort->brain->tt, goal).move;
    if (move == NO_CELL)
        move = search_win(exporter, goal, 0,
                          (uint64_t)exporter->board.empty_count * PASS_NODES_PER_POINT);
    int next = move == NO_CELL ? 0 : add_attack(exporter, move, goal, zone);
    take_back(exporter, NO_CELL);
    *pass = next ? proof_graph_add(&exporter->graph, NO_CELL, next, exporter->error) : 0;
    return move == NO_CELL || *pass;
}

// Lowers `zone` by the defence's own.
static int add_defence(Exporter *exporter, Cell defence, Goal goal, uint64_t twin_key, Zone *zone) {
    if (threats_is_foul(&exporter->board, defence)) {
        zone_add_foul_test(zone, &exporter->position, cell_point(defence));
        return proof_graph_add(&exporter->graph, defence, 0, exporter->error);
    }
    Zone below;
    play(exporter, defence);
    Cell move = find_move(exporter, goal, twin_key);
    int next = move == NO_CELL ? 0 : add_attack(exporter, move, goal, &below);
    take_back(exporter, defence);
    if (!next)
        return 0;
    zone_merge(zone, &below);
    return proof_graph_add(&exporter->graph, defence, next, exporter->error);
}

static int add_new_defences(Exporter *exporter, Goal goal, Zone *zone) {
    const Board *board = &exporter->board;
    Zone after_pass;
    int first = 0;
    if (!add_pass(exporter, goal, &first, &after_pass))
        return 0;
    uint64_t twin_key = first ? board->key ^ 1U : 0;
    zone_fill(zone, ZONE_TOP_LEVEL);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (board->stones[cell] != EMPTY || zone_covers(&after_pass, cell_point(cell)))
            continue;
        int defence = add_defence(exporter, cell, goal, twin_key, zone);
        if (!defence)
            return 0;
        first = proof_graph_insert(&exporter->graph, first, defence);
        twin_key = twin_key ? twin_key : board_key_after(board, cell);
    }
    zone_spend_stone(&after_pass);
    zone_merge(zone, &after_pass);
    return first;
}

static int add_defences(Exporter *exporter, Goal goal, Zone *zone) {
    const Board *board = &exporter->board;
    ProofGraph *graph = &exporter->graph;
    if (brain_is_stopped(exporter->effort->brain))
        return FAIL(exporter->error, "stopped before the proof was complete");
    int first = proof_graph_find(graph, board->key, zone, board->height);
    bool is_short_enough = true;
    for (int i = first; i; i = graph->moves[i].sibling)
        is_short_enough &= graph->moves[i].plies <= goal.within;
    if (first && is_short_enough)
        return first;
    first = add_new_defences(exporter, goal_after(goal, 1), zone);
    // The end of a line is shorter to write again than to refer to.
    if (first && graph->moves[first].plies > 2 &&
        !proof_graph_keep(graph, board->key, first, zone, board->height, exporter->error))
        return 0;
    return first;
}

bool export_proof(Effort *effort, const Inquiry *inquiry, const BrainProof *proof, Tree *tree,
                  Error *error) {
    const Position *position = inquiry->position;
    Exporter *exporter = calloc(1, sizeof *exporter);
    if (!exporter)
        return FAIL(error, "out of memory");
    exporter->effort = effort;
    exporter->error = error;
    exporter->position = *position;
    board_init(&exporter->board, network_patterns(effort->brain->network), position);
    bool wins = proof->proven == PROVEN_WIN;
    Zone zone;
    zone_fill(&zone, ZONE_TOP_LEVEL);
    int first = wins ? add_attack(exporter, cell_at(proof->line[0]), inquiry->goal, &zone)
                     : add_defences(exporter, inquiry->goal, &zone);
    if (first)
        proof_graph_plant(&exporter->graph, first, position,
                          wins ? position->to_move : stone_opponent(position->to_move), tree);
    proof_graph_free(&exporter->graph);
    free(exporter);
    if (first && tree_check(tree, error))
        return true;
    tree_free(tree);
    return false;
}
