// The state of one search: what its threads share, and what each keeps to itself.
#ifndef SEARCH_WORKER_H
#define SEARCH_WORKER_H

#include "engine/board/threats.h"
#include "eval/evaluator.h"
#include "search/busy.h"
#include "search/correction.h"
#include "search/skill.h"
#include "search/timeman.h"
#include "search/tt.h"

typedef struct Worker Worker;

// Constant while the search runs, but for the atomics and the table's entries.
typedef struct {
    const Position *position;
    const Network *network;
    const BrainLimits *limits;
    const Skill *skill;
    uint64_t seed;
    unsigned symmetries; // see symmetry.h
    TranspositionTable *tt;
    TimeBudget budget;
    int64_t start_us;
    uint64_t max_nodes;
    int max_depth;
    void (*work)(Worker *worker);
    bool shared;                    // among several threads
    const atomic_bool *interrupted; // by brain_stop
    atomic_bool finished;           // by any thread of the search
    _Atomic uint64_t nodes;         // as far as the threads have reported them
    BusyTable busy;
} Search;

// One ply of the line being searched.
typedef struct {
    Eval eval;     // corrected
    Traits traits; // for which the evaluation was corrected
    Cell excluded; // while testing whether it is the only good move
    int number;    // of the move being searched, from 1
    int pv_length;
    Cell pv[MAX_PLY + 1];
} Stack;

// The best move at the root so far, and its line.
typedef struct {
    int score;
    int length; // 0 until a move has been searched
    Cell pv[MAX_PLY + 1];
} RootLine;

struct Worker {
    Search *search;
    int id; // 0 is the thread that called
    bool stopped;
    bool may_stop; // false until there is a move to play
    uint64_t nodes, reported_nodes, next_poll;
    uint64_t slow_node; // the count at the last poll that came late
    int64_t polled_us;
    uint64_t best_move_nodes; // spent below the root's best move at this depth
    int root_depth;
    CellSet root_barred; // by the caller, or as the first move of a better line
    RootLine root;
    int finished_depth, line_count;
    int choice_depth; // in PLY: the last at which the best move beat all others, or took over
    RootLine lines[BRAIN_MAX_LINES];
    Stack stack[MAX_PLY + 2];
    History history;
    Evaluator *evaluator;
    Board board;
};

_Static_assert((int)MAX_PLY < (int)MAX_EVALUATED_PLY, "the evaluator follows the longest line");
_Static_assert((int)MAX_VALUE < (int)SCORE_PROVEN, "no evaluation looks like a proof");

// NULL when out of memory.
Worker *worker_create(void);
void worker_destroy(Worker *worker);

// Sets a worker that has its search and id up at the root. It keeps its history.
void worker_begin(Worker *worker);

// Reports its nodes, and sets `stopped` when a limit is reached.
void worker_poll(Worker *worker);

// Now and then holds the board and the evaluator to a rebuild, and aborts if they differ. Every
// move on the board must have come through worker_play.
void worker_check(Worker *worker);

static inline void worker_play(Worker *worker, Cell cell) {
    tt_prefetch(worker->search->tt, board_key_after(&worker->board, cell));
    board_play(&worker->board, cell);
}

static inline void worker_undo(Worker *worker) {
    evaluator_retract(worker->evaluator, &worker->board);
    board_undo(&worker->board);
}

static inline void worker_count_node(Worker *worker) {
    if (++worker->nodes >= worker->next_poll)
        worker_poll(worker);
}

#endif
