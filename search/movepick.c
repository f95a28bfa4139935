#include "search/movepick.h"

#include "search/params.h"

enum { CELL_RANGE = 1024, MAX_MOVE_SCORE = 1 << 19 };

_Static_assert((int)CELL_COUNT <= (int)CELL_RANGE, "a key holds its cell");

// From this depth on, the root weighs far moves too: the best answer to stones on the edge may be
// in the middle.
enum { WHOLE_BOARD_DEPTH = 10 * PLY };

// So few moves are always worth the convolution.
enum { FEW_MOVES = 12 };

void movepick_init(MovePicker *picker, int ply, int depth, int widest_gap, Cell tt_move,
                   Cell excluded) {
    picker->stage = STAGE_TT_MOVE;
    picker->tt_move = tt_move;
    picker->excluded = excluded;
    picker->ply = ply;
    picker->depth = depth;
    picker->widest_gap = widest_gap;
    picker->floor = -SCORE_INFINITE;
    picker->top = picker->gap = picker->key_count = 0;
}

// Scores the stage's moves, and sets the bar from the best.
static void score_moves(MovePicker *picker, Worker *worker) {
    const Replies *moves = &picker->moves;
    int32_t *scores = picker->scores;
    if (moves->count <= 1)
        scores[0] = 0;
    else if (picker->depth >= FULL_POLICY_DEPTH || picker->ply == 0 || moves->count < FEW_MOVES)
        evaluator_full_policy(worker->evaluator, &worker->board, moves->cells, moves->count,
                              scores);
    else
        evaluator_fast_policy(worker->evaluator, &worker->board, moves->cells, moves->count,
                              scores);
    int best = scores[0];
    for (int i = 0; i < moves->count; i++)
        best = max_int(best, scores[i]);
    picker->bar = best - picker->widest_gap;
    if (picker->ply > 0)
        return;
    picker->bar = INT32_MIN;
    // Only a root searches on where a move wins outright, so the policy never learnt such moves.
    for (int i = 0; i < moves->count; i++) {
        Threat threat = board_threat(&worker->board, moves->cells[i], worker->board.to_move);
        if (threat >= THREAT_DOUBLE_THREE && threat != THREAT_FOUR)
            scores[i] = best;
    }
}

// Queues the moves whose scores lie from `low` up to, but not including, `high`.
static void queue_moves(MovePicker *picker, Worker *worker, int low, int high) {
    int32_t *keys = picker->keys;
    int count = 0;
    for (int i = 0, end = picker->moves.count; i < end; i++) {
        keys[count] = i;
        count += (unsigned)picker->scores[i] - (unsigned)low < (unsigned)high - (unsigned)low;
    }
    picker->key_count = count;
    NodeHistory history = history_of_node(&worker->history, &worker->board);
    // The history mostly misses the cache, so all its entries are asked for before any is read.
    for (int i = 0; i < count; i++) {
        Cell cell = picker->moves.cells[keys[i]];
        for (int kind = 0; kind < CONTEXT_COUNT; kind++)
            __builtin_prefetch(history_context(&history, cell, kind));
        tt_prefetch(worker->search->tt, board_key_after(&worker->board, cell));
    }
    for (int i = 0; i < count; i++) {
        Cell cell = picker->moves.cells[keys[i]];
        int score = picker->scores[keys[i]];
        score += history_score(&history, cell) +
                 NEARNESS_BONUS * (USUAL_DISTANCE - history_distance(&worker->board, cell));
        keys[i] =
            (clamp_int(score, -MAX_MOVE_SCORE, MAX_MOVE_SCORE) + MAX_MOVE_SCORE) * CELL_RANGE +
            cell;
    }
}

static bool is_allowed(Worker *worker, int ply, Cell cell) {
    return (ply > 0 || !cells_contain(&worker->root_barred, cell)) &&
           !threats_is_foul(&worker->board, cell);
}

// Unlike other nodes, the root must come up with a move even when all that it may play lose.
static bool list_root_replies(Worker *worker, Replies *replies) {
    const Board *board = &worker->board;
    if (board_has(board, board->to_move, THREAT_FIVE) || !threats_list_replies(board, replies))
        return false;
    for (int i = 0; i < replies->count; i++)
        if (is_allowed(worker, 0, replies->cells[i]))
            return true;
    return false;
}

// The moves that the level notices, or with `overlooked` the others.
static int list_by_skill(const Worker *worker, bool overlooked, Cell *cells) {
    const Board *board = &worker->board;
    int near = board_list_near(board, false, cells);
    int all = near + board_list_near(board, true, cells + near);
    bool whole_board = worker->root_depth >= WHOLE_BOARD_DEPTH;
    Cell centre = cell_at(point_at(board->width / 2, board->height / 2));
    int count = 0;
    for (int i = 0; i < all; i++) {
        bool noticed = near == 0 ? cells[i] == centre
                                 : (i < near || whole_board || cells[i] == centre) &&
                                       skill_notices(worker->search->skill,
                                                     board->key ^ worker->search->seed, cells[i]);
        if (noticed != overlooked)
            cells[count++] = cells[i];
    }
    return count;
}

// Whether the moves were listed in full, so that there is no far stage.
static bool is_complete(const MovePicker *picker, const Worker *worker) {
    return picker->floor != -SCORE_INFINITE ||
           (picker->ply == 0 && worker->search->limits->only_count > 0);
}

static void list_first_moves(MovePicker *picker, Worker *worker) {
    const Board *board = &worker->board;
    Replies *moves = &picker->moves;
    if (picker->ply > 0 ? threats_list_replies(board, moves) : list_root_replies(worker, moves))
        picker->floor = loss_at(picker->ply + moves->loss_plies);
    else if (picker->ply > 0)
        moves->count = board_list_near(board, false, moves->cells);
    else if (is_complete(picker, worker))
        moves->count = board_list_empty(board, moves->cells);
    else
        moves->count = list_by_skill(worker, false, moves->cells);
}

static void next_stage(MovePicker *picker, Worker *worker) {
    Replies *moves = &picker->moves;
    if (picker->stage == STAGE_LIKELY) {
        list_first_moves(picker, worker);
        score_moves(picker, worker);
        queue_moves(picker, worker, picker->bar, INT32_MAX);
    } else if (picker->stage == STAGE_UNLIKELY) {
        queue_moves(picker, worker, INT32_MIN, picker->bar);
    } else if (!is_complete(picker, worker)) {
        moves->count = picker->ply > 0 ? board_list_near(&worker->board, true, moves->cells)
                                       : list_by_skill(worker, true, moves->cells);
        score_moves(picker, worker);
        queue_moves(picker, worker, INT32_MIN, INT32_MAX);
    }
    picker->stage++;
}

// Most nodes try a few of their moves, so selecting beats sorting.
static Cell take_best(MovePicker *picker) {
    int32_t *keys = picker->keys;
    int count = --picker->key_count;
    int32_t best = keys[count];
    for (int i = 0; i < count; i++) {
        int32_t key = keys[i];
        keys[i] = min_int(key, best);
        best = max_int(key, best);
    }
    int score = best / CELL_RANGE;
    picker->top = max_int(picker->top, score);
    picker->gap = picker->top - score;
    return (Cell)(best % CELL_RANGE);
}

Cell movepick_next(MovePicker *picker, Worker *worker, bool desperate) {
    if (picker->stage == STAGE_TT_MOVE) {
        Cell tt_move = picker->tt_move;
        picker->stage = STAGE_LIKELY;
        if (tt_move < CELL_COUNT && worker->board.stones[tt_move] == EMPTY &&
            tt_move != picker->excluded && is_allowed(worker, picker->ply, tt_move))
            return tt_move;
    }
    for (;;) {
        while (picker->key_count > 0) {
            Cell cell = take_best(picker);
            if (cell != picker->tt_move && cell != picker->excluded &&
                is_allowed(worker, picker->ply, cell))
                return cell;
        }
        if (picker->stage == STAGE_DONE || (picker->stage != STAGE_LIKELY && !desperate))
            return NO_CELL;
        next_stage(picker, worker);
    }
}
