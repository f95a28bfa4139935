#include "search/tactics.h"

#include "search/params.h"
#include "search/solver/exhaustive.h"
#include "search/solver/fours.h"
#include "search/solver/prover.h"

// On fewer nodes than this the solver finds nothing that the search has not.
enum { LEAST_PROVER_NODES = 100 };

// An analyst wants a proof more than a player does, and so gets this many 256ths of each depth's
// nodes for it, instead of ATTACK_SHARE.
enum { ANALYST_SHARE = 32 };

// The search for a *short* win starts anew each time, and in renju may take a few thousand nodes.
// So it waits for a depth that can spare them at once.
enum { SHORT_PLIES = 5, SHORT_SHARE_DIVISOR = 2, LEAST_SHORT_NODES = 2000 };

// The line with the same first move, or else the last one, makes way.
static void lead_with(Worker *worker, Standing win) {
    int place = 0;
    while (place < worker->line_count - 1 && worker->lines[place].pv[0] != win.move)
        place++;
    for (; place > 0; place--)
        worker->lines[place] = worker->lines[place - 1];
    worker->lines[0] = (RootLine){win_at(win.plies), 1, {win.move}};
}

static Standing find_win(Worker *worker, Tactics *tactics, uint64_t nodes) {
    if (!tactics->no_fours) {
        // It nearly always ends within a few nodes, so it can be given many.
        Standing win = fours_search(worker, &worker->root_barred, ANY_LENGTH, 2 * nodes);
        tactics->no_fours = win.cost == HOPELESS;
        if (win.plies)
            return win;
    }
    if (!tactics->no_short_win && nodes / SHORT_SHARE_DIVISOR >= LEAST_SHORT_NODES) {
        Standing win = exhaustive_search(worker, &worker->root_barred, SHORT_PLIES,
                                         nodes / SHORT_SHARE_DIVISOR);
        tactics->no_short_win = win.cost == HOPELESS;
        if (win.plies)
            return win;
    }
    int share = worker->search->limits->analyse ? ANALYST_SHARE : ATTACK_SHARE;
    nodes = nodes * (uint64_t)share / 256;
    return nodes < LEAST_PROVER_NODES ? (Standing){0}
                                      : prover_search(worker, &worker->root_barred, 0, nodes);
}

static Standing shorten_win(Worker *worker, Tactics *tactics, uint64_t nodes) {
    int plies = SCORE_WIN - worker->lines[0].score;
    Standing win = {.cost = HOPELESS};
    if (plies > 1)
        win = prover_search(worker, &worker->root_barred, plies - 1, nodes + LEAST_PROVER_NODES);
    tactics->is_shortest = !win.plies && win.cost == HOPELESS;
    return win;
}

void tactics_attack(Worker *worker, Tactics *tactics, uint64_t nodes) {
    int score = worker->lines[0].score;
    if (is_loss(score) || tactics->is_shortest)
        return;
    Standing win =
        is_win(score) ? shorten_win(worker, tactics, nodes) : find_win(worker, tactics, nodes);
    if (win.plies && win.move != NO_CELL && win_at(win.plies) > score)
        lead_with(worker, win);
}

bool tactics_refute(Worker *worker, uint64_t nodes) {
    static const CellSet NONE;
    nodes = nodes * (uint64_t)DEFENCE_SHARE / 256;
    if (nodes < LEAST_PROVER_NODES || is_proven(worker->lines[0].score) ||
        worker->board.empty_count < 2)
        return false;
    worker_play(worker, worker->lines[0].pv[0]);
    Standing win = prover_search(worker, &NONE, 0, nodes);
    worker_undo(worker);
    return win.plies != 0;
}
