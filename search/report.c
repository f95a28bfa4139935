#include "search/report.h"

#include "engine/board/vcf.h"
#include "engine/os/clock.h"
#include "search/symmetry.h"

#include <stdlib.h>

// The solver's proof against a quiet move names no defence, but the table holds those that it
// tried.
static Cell longest_defence(Worker *worker) {
    Board *board = &worker->board;
    Cell cells[MAX_POINTS];
    Cell best = NO_CELL;
    int least = SCORE_INFINITE;
    for (int i = 0, count = board_list_empty(board, cells); i < count; i++) {
        TtEntry entry = tt_probe(worker->search->tt, board_key_after(board, cells[i]), 0);
        if (entry_is_proof(entry) && is_win(entry.score) && entry.score < least &&
            !threats_is_foul(board, cells[i])) {
            least = entry.score;
            best = cells[i];
        }
    }
    return best;
}

// The move that carries a line on past the search's own record, or NO_CELL.
static Cell continuation(Worker *worker, Proven proven) {
    Board *board = &worker->board;
    Cell move = NO_CELL;
    if (threats_quick_win(board, &move))
        return move;
    Cell blocks[MAX_BLOCKS];
    if (board_has(board, stone_opponent(board->to_move), THREAT_FIVE) &&
        threats_list_blocks(board, blocks) == 1 && !threats_is_foul(board, blocks[0]))
        return blocks[0];
    TtEntry entry = tt_probe(worker->search->tt, board->key, 0);
    // The winner of a proven line makes only moves that keep the win.
    bool winning = proven == (board->ply % 2 ? PROVEN_LOSS : PROVEN_WIN);
    if (winning && !entry_is_proof(entry)) {
        Vcf vcf = {board, 0, VCF_LEAF_NODES};
        return vcf_search(&vcf, MAX_PLY, &move) ? move : NO_CELL;
    }
    move = entry.move;
    if (move != NO_CELL && move < CELL_COUNT && board->stones[move] == EMPTY &&
        !threats_is_foul(board, move))
        return move;
    Replies replies;
    if (!proven)
        return NO_CELL;
    if (!threats_list_replies(board, &replies))
        return longest_defence(worker);
    for (int i = 0; i < replies.count; i++)
        if (!threats_is_foul(board, replies.cells[i]))
            return replies.cells[i];
    // Nothing helps, so the loser takes one of the winning points.
    const CellSet *theirs = board->threat_cells[stone_opponent(board->to_move)];
    const CellSet *points = &theirs[theirs[THREAT_FIVE].used ? THREAT_FIVE : THREAT_OPEN_FOUR];
    move = points->used ? cells_first(points) : NO_CELL;
    return move != NO_CELL && !threats_is_foul(board, move) ? move : NO_CELL;
}

static void report_moves(Worker *worker, const RootLine *root, BrainLine *line) {
    Board *board = &worker->board;
    bool proven = line->proven != PROVEN_NOTHING;
    int most =
        min_int(proven ? line->plies : max_int(root->length, worker->finished_depth), BRAIN_MAX_PV);
    line->length = 0;
    for (bool over = false; !over && line->length < most;) {
        Cell move = line->length < root->length ? root->pv[line->length]
                                                : continuation(worker, line->proven);
        if (move == NO_CELL)
            break;
        line->pv[line->length++] = cell_point(move);
        over = board_threat(board, move, board->to_move) == THREAT_FIVE;
        board_play(board, move);
    }
    while (board->ply > 0)
        board_undo(board);
}

static void report_line(Worker *worker, const RootLine *root, BrainLine *line) {
    int score = root->score;
    line->score = score;
    line->proven = is_win(score) ? PROVEN_WIN : is_loss(score) ? PROVEN_LOSS : PROVEN_NOTHING;
    line->plies = is_proven(score) ? SCORE_WIN - abs(score) : 0;
    line->win_rate = is_proven(score) ? is_win(score) : value_win_rate(score);
    report_moves(worker, root, line);
}

void report_result(Worker *worker, BrainResult *result) {
    const Search *search = worker->search;
    int wanted = clamp_int(search->limits->lines, 1, BRAIN_MAX_LINES);
    int count = 0;
    for (int i = 0; i < worker->line_count && count < wanted; i++) {
        BrainLine *line = &result->lines[count++];
        report_line(worker, &worker->lines[i], line);
        if (!search->limits->unique)
            count += symmetry_list_images(search->symmetries, search->position, line, line + 1,
                                          wanted - count);
    }
    result->line_count = count;
    result->depth = max_int(worker->finished_depth, 1);
    result->failed = false;
    result->nodes = atomic_load(&search->nodes);
    result->time_us = os_now_us() - search->start_us;
    result->shortage = NULL;
}

void report_progress(Worker *worker) {
    const BrainLimits *limits = worker->search->limits;
    if (!limits->progress)
        return;
    BrainResult result;
    report_result(worker, &result);
    limits->progress(&result, limits->context);
}
