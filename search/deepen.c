#include "search/deepen.h"

#include "engine/os/clock.h"
#include "search/negascout.h"
#include "search/params.h"
#include "search/report.h"
#include "search/symmetry.h"
#include "search/tactics.h"

#include <stdlib.h>

// After a proof, this many more depths look for a shorter win or a longer defence.
enum { DEPTHS_AFTER_PROOF = 4 };

// On a clock, a forced move gets a millisecond or two for a score that a referee can go by.
enum { FORCED_DEPTH = 7, FORCED_SHARE = 32 };

// Bars mirror images and the moves that the caller leaves out. Returns how many legal moves remain,
// and gives one allowed empty cell, a foul if need be.
static int bar_root_moves(Worker *worker, Cell *any) {
    const BrainLimits *limits = worker->search->limits;
    const Position *position = worker->search->position;
    CellSet only = {0};
    worker->root_barred = only;
    for (int i = 0; i < limits->only_count; i++)
        if (position_contains(position, limits->only[i]))
            cells_add(&only, cell_at(limits->only[i]));
    for (int i = 0; i < limits->exclude_count; i++)
        if (position_contains(position, limits->exclude[i]))
            cells_add(&worker->root_barred, cell_at(limits->exclude[i]));
    int count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (worker->board.stones[cell] != EMPTY || cells_contain(&worker->root_barred, cell))
            continue;
        if ((limits->only_count > 0 && !cells_contain(&only, cell)) ||
            !symmetry_is_searched(worker->search->symmetries, position, cell_point(cell))) {
            cells_add(&worker->root_barred, cell);
            continue;
        }
        *any = cell;
        count += !threats_is_foul(&worker->board, cell);
    }
    return count;
}

static bool is_empty(const Board *board) {
    return board->empty_count == board->width * board->height;
}

// Whether at most one move avoids a quick loss.
static bool is_forced(Worker *worker) {
    Board *board = &worker->board;
    Replies replies;
    if (board_has(board, board->to_move, THREAT_FIVE) || !threats_list_replies(board, &replies))
        return false;
    int count = 0;
    for (int i = 0; i < replies.count; i++)
        count += !threats_is_foul(board, replies.cells[i]);
    return count <= 1;
}

// A five ends the game, which the search below the root never sees: it stops a move earlier.
static bool find_five(Worker *worker) {
    Cell cells[MAX_POINTS];
    int count = cells_list(&worker->board.threat_cells[worker->board.to_move][THREAT_FIVE], cells);
    for (int i = 0; i < count; i++) {
        if (!cells_contain(&worker->root_barred, cells[i])) {
            worker->root = (RootLine){win_at(1), 1, {cells[i]}};
            return true;
        }
    }
    return false;
}

// Searches in a narrow window round the last score, and widens it until the score falls inside.
static void aspirate(Worker *worker, int depth) {
    RootLine *root = &worker->root;
    int width = ASPIRATION_WINDOW + abs(root->score) / 16;
    bool narrow = depth >= ASPIRATION_DEPTH && !is_proven(root->score);
    int alpha = narrow ? root->score - width : -SCORE_INFINITE;
    int beta = narrow ? root->score + width : SCORE_INFINITE;
    for (;; width += width / 2 + 1) {
        int score = negascout_root(worker, alpha, beta, depth);
        if (worker->stopped)
            return;
        if (score <= alpha) {
            alpha = is_proven(score) ? -SCORE_INFINITE : score - width;
        } else if (score >= beta) {
            beta = is_proven(score) ? SCORE_INFINITE : score + width;
        } else {
            root->score = score;
            return;
        }
    }
}

// Finds the best move that is not barred, starting from `line`, and updates `line`.
static void search_line(Worker *worker, RootLine *line, int depth) {
    if (line->length && cells_contain(&worker->root_barred, line->pv[0]))
        *line = (RootLine){0};
    worker->root = *line;
    Cell move = NO_CELL;
    int plies = threats_quick_win(&worker->board, &move);
    if (plies && !cells_contain(&worker->root_barred, move))
        *line = worker->root = (RootLine){win_at(plies), 1, {move}};
    else if (!find_five(worker))
        aspirate(worker, depth);
    // A depth that was cut short may have found a better move, but its losses prove nothing.
    bool usable = !worker->stopped || !is_loss(worker->root.score);
    bool keeps_win = line->length && is_win(line->score) && line->score > worker->root.score;
    if (usable && !keeps_win)
        *line = worker->root;
}

static void sort_lines(Worker *worker) {
    RootLine *lines = worker->lines;
    for (int i = 1; i < worker->line_count; i++) {
        for (int j = i; j > 0 && lines[j].score > lines[j - 1].score; j--) {
            RootLine better = lines[j];
            lines[j] = lines[j - 1];
            lines[j - 1] = better;
        }
    }
}

// With several lines, a depth counts only if all of them finish it, so that they stay comparable.
static void search_depth(Worker *worker, int depth) {
    if (worker->line_count == 1) {
        search_line(worker, &worker->lines[0], depth);
        return;
    }
    CellSet barred = worker->root_barred;
    RootLine fresh[BRAIN_MAX_LINES];
    for (int i = 0; i < worker->line_count && !worker->stopped; i++) {
        int old = 0;
        while (old < i && worker->lines[old].length &&
               cells_contain(&worker->root_barred, worker->lines[old].pv[0]))
            old++;
        fresh[i] = worker->lines[old];
        search_line(worker, &fresh[i], depth);
        cells_add(&worker->root_barred, fresh[i].pv[0]);
    }
    worker->root_barred = barred;
    for (int i = 0; i < worker->line_count && !worker->stopped; i++)
        worker->lines[i] = fresh[i];
    sort_lines(worker);
}

static bool all_proven(const Worker *worker) {
    for (int i = 0; i < worker->line_count; i++)
        if (!is_proven(worker->lines[i].score))
            return false;
    return true;
}

// What the depths so far have shown.
typedef struct {
    Cell move;
    int scores[2]; // at the last two depths, the later first
    int proven_depths;
    Trend trend;
    Tactics tactics;
    bool refuted; // the best move, by the solver
} Course;

static void follow(Course *course, const Worker *worker, uint64_t depth_nodes) {
    const RootLine *best = &worker->lines[0];
    Trend *trend = &course->trend;
    trend->steady_depths = best->pv[0] == course->move ? trend->steady_depths + 1 : 0;
    trend->score_drop = course->scores[1] - best->score;
    trend->best_share = (int)(100 * worker->best_move_nodes / (depth_nodes + 1));
    course->move = best->pv[0];
    course->scores[1] = course->scores[0];
    course->scores[0] = best->score;
    course->proven_depths = all_proven(worker) ? course->proven_depths + 1 : 0;
}

static bool has_seen_enough(const Worker *worker, const Course *course, bool forced) {
    const Search *search = worker->search;
    if (course->proven_depths > (worker->lines[0].score >= win_at(5) ? 0 : DEPTHS_AFTER_PROOF))
        return true;
    if (search->limits->analyse)
        return false;
    TimeBudget budget = search->budget;
    int64_t elapsed_us = os_now_us() - search->start_us;
    if (forced)
        return budget.maximum_us == NO_TIME_LIMIT || worker->finished_depth >= FORCED_DEPTH ||
               elapsed_us >= budget.optimum_us / FORCED_SHARE;
    return !course->refuted && timeman_is_spent(budget, course->trend, elapsed_us);
}

static bool uses_solver(const Worker *worker) {
    return worker->id == 0 && worker->search->skill == skill_of_level(LEVEL_MAX);
}

static void consult_solver(Worker *worker, Course *course, uint64_t nodes) {
    tactics_attack(worker, &course->tactics, nodes);
    course->refuted = tactics_refute(worker, nodes);
    worker_poll(worker);
}

// An analyst spends what is left of a limit on nodes or time. Without one, a search still ends soon
// after its proof.
static void shorten_win(Worker *worker, Tactics *tactics) {
    enum { FIRST_NODES = 1000, SPARE_NODES = 100000 };
    const Search *search = worker->search;
    bool limited = search->limits->nodes || search->budget.maximum_us != NO_TIME_LIMIT;
    uint64_t end = limited && !search->limits->depth
                       ? UINT64_MAX
                       : 2 * worker->nodes + (search->limits->depth ? 0 : SPARE_NODES);
    for (uint64_t nodes = FIRST_NODES;
         !tactics->is_shortest && !worker->stopped && worker->nodes < end;
         nodes += nodes < UINT32_MAX ? nodes / 2 : 0) {
        int score = worker->lines[0].score;
        tactics_attack(worker, tactics, nodes);
        worker_count_node(worker);
        if (worker->lines[0].score > score) {
            worker_poll(worker);
            report_progress(worker);
        }
    }
}

void deepen(Worker *worker) {
    const Search *search = worker->search;
    Cell any = NO_CELL;
    int moves = bar_root_moves(worker, &any);
    if (moves == 0) {
        worker->line_count = any != NO_CELL;
        worker->lines[0] = (RootLine){loss_at(1), 1, {any}};
        return;
    }
    worker->line_count = clamp_int(search->limits->lines, 1, min_int(moves, BRAIN_MAX_LINES));
    for (int i = 0; i < worker->line_count; i++)
        worker->lines[i] = (RootLine){0};
    bool forced = moves == 1 || is_forced(worker) ||
                  (is_empty(&worker->board) && search->budget.maximum_us != NO_TIME_LIMIT);
    Course course = {0};
    for (int depth = 1; depth <= search->max_depth; depth++) {
        uint64_t nodes = worker->nodes;
        // Helpers look a little deeper, each by its own fraction, so that their trees differ.
        int own_depth = depth * PLY + worker->id * (PLY * 5 / 8) % PLY;
        search_depth(worker, own_depth);
        if (!worker->stopped || worker->lines[0].pv[0] != course.move)
            worker->choice_depth = own_depth;
        if (worker->stopped)
            return;
        worker->finished_depth = depth;
        worker->may_stop = true;
        worker_poll(worker);
        nodes = worker->nodes - nodes;
        if (uses_solver(worker) && !worker->stopped)
            consult_solver(worker, &course, nodes);
        follow(&course, worker, nodes);
        if (worker->id == 0)
            report_progress(worker);
        if (worker->stopped || (worker->id == 0 && has_seen_enough(worker, &course, forced)))
            break;
    }
    if (uses_solver(worker) && search->limits->analyse && is_win(worker->lines[0].score))
        shorten_win(worker, &course.tactics);
}
