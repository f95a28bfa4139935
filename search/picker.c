#include "search/picker.h"

#include "search/margins.h"

#include <stdlib.h>

enum { CELL_RANGE = 1024, MAX_MOVE_SCORE = 1 << 19, MAX_HISTORY = 8192 };

// From this depth on, the root weighs far moves too: the best answer to stones on the edge may be
// in the middle.
enum { WHOLE_BOARD_DEPTH = 10 * PLY };

void picker_init(Picker *picker, Cell hint, Cell excluded) {
    picker->stage = STAGE_HINT;
    picker->hint = hint;
    picker->excluded = excluded;
    picker->floor = -SCORE_INFINITE;
    picker->top = -MAX_MOVE_SCORE;
    picker->gap = picker->count = 0;
}

static int16_t *history_of(Worker *worker, Cell cell) {
    Stone us = worker->board.to_move;
    return &worker->experience.history[us][board_threat(&worker->board, cell, us) != 0][cell];
}

static Cell *counter_of(Worker *worker) {
    const Board *board = &worker->board;
    Cell last = board->ply ? board->steps[board->ply - 1].cell : NO_CELL;
    return &worker->experience.counters[board->to_move][last];
}

static void load(Picker *picker, Worker *worker, int ply, const Cell *cells, int count) {
    int32_t *keys = picker->keys;
    picker->count = count;
    if (count == 1) {
        keys[0] = cells[0];
        return;
    }
    evaluator_score_moves(&worker->evaluator, &worker->board, cells, count, keys);
    Cell killer = worker->experience.killers[ply];
    Cell counter = *counter_of(worker);
    for (int i = 0; i < count; i++) {
        Cell cell = cells[i];
        int score = keys[i] + *history_of(worker, cell) * HISTORY_WEIGHT / MAX_HISTORY +
                    (cell == killer) * KILLER_BONUS + (cell == counter) * COUNTER_BONUS;
        keys[i] =
            (clamp_int(score, -MAX_MOVE_SCORE, MAX_MOVE_SCORE) + MAX_MOVE_SCORE) * CELL_RANGE +
            cell;
    }
}

static int list_empty(const Board *board, Cell *cells) {
    int count = board_list_near(board, false, cells);
    return count + board_list_near(board, true, cells + count);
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
static int list_by_sight(const Worker *worker, bool overlooked, Cell *cells) {
    const Board *board = &worker->board;
    int near = board_list_near(board, false, cells);
    int all = near + board_list_near(board, true, cells + near);
    bool whole_board = worker->root_depth >= WHOLE_BOARD_DEPTH;
    Cell centre = cell_at(point_at(board->width / 2, board->height / 2));
    int count = 0;
    for (int i = 0; i < all; i++) {
        bool noticed = near == 0 ? cells[i] == centre
                                 : (i < near || whole_board || cells[i] == centre) &&
                                       sight_notices(worker->search->sight, board, cells[i]);
        if (noticed != overlooked)
            cells[count++] = cells[i];
    }
    return count;
}

static void generate_likely(Picker *picker, Worker *worker, int ply) {
    const Board *board = &worker->board;
    Replies replies;
    picker->stage = STAGE_LAST;
    if (ply > 0 ? threats_list_replies(board, &replies) : list_root_replies(worker, &replies)) {
        picker->floor = loss_at(ply + replies.loss_plies);
    } else if (ply == 0 && worker->search->limits->only_count > 0) {
        replies.count = list_empty(board, replies.cells);
    } else {
        picker->stage = STAGE_UNLIKELY;
        replies.count = ply > 0 ? board_list_near(board, false, replies.cells)
                                : list_by_sight(worker, false, replies.cells);
    }
    load(picker, worker, ply, replies.cells, replies.count);
}

static void generate_unlikely(Picker *picker, Worker *worker, int ply) {
    Cell cells[MAX_POINTS];
    int count =
        ply > 0 ? board_list_near(&worker->board, true, cells) : list_by_sight(worker, true, cells);
    picker->stage = STAGE_LAST;
    load(picker, worker, ply, cells, count);
}

// Most nodes try a few of their moves, so selecting beats sorting.
static Cell take_best(Picker *picker) {
    int32_t *keys = picker->keys;
    int32_t best = keys[--picker->count];
    for (int i = 0; i < picker->count; i++) {
        int32_t key = keys[i];
        keys[i] = min_int(key, best);
        best = max_int(key, best);
    }
    int score = best / CELL_RANGE;
    picker->top = max_int(picker->top, score);
    picker->gap = picker->top - score;
    return (Cell)(best % CELL_RANGE);
}

Cell picker_next(Picker *picker, Worker *worker, int ply, bool desperate) {
    if (picker->stage == STAGE_HINT) {
        Cell hint = picker->hint;
        picker->stage = STAGE_LIKELY;
        if (hint < CELL_COUNT && worker->board.stones[hint] == EMPTY && hint != picker->excluded &&
            is_allowed(worker, ply, hint))
            return hint;
    }
    if (picker->stage == STAGE_LIKELY)
        generate_likely(picker, worker, ply);
    for (;;) {
        while (picker->count > 0) {
            Cell cell = take_best(picker);
            if (cell != picker->hint && cell != picker->excluded && is_allowed(worker, ply, cell))
                return cell;
        }
        if (picker->stage == STAGE_LAST || !desperate)
            return NO_CELL;
        generate_unlikely(picker, worker, ply);
    }
}

// The entry moves toward the limit on the bonus's side, and so never passes it.
static void nudge(int16_t *entry, int bonus) {
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / MAX_HISTORY);
}

void experience_learn(Worker *worker, int ply, int depth, Cell best, const Cell *tried, int count) {
    int bonus = min_int(HISTORY_PER_PLY * (depth + PLY) / PLY, MAX_HISTORY / 4);
    nudge(history_of(worker, best), bonus);
    for (int i = 0; i < count; i++)
        nudge(history_of(worker, tried[i]), -bonus);
    worker->experience.killers[ply] = best;
    *counter_of(worker) = best;
}
