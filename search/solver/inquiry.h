// One question about one position: does the side to move win? The methods take turns at it, in
// rounds. Each round starts afresh from the root and finds the earlier ones' work in the table.
#ifndef SEARCH_SOLVER_INQUIRY_H
#define SEARCH_SOLVER_INQUIRY_H

#include "search/solver/effort.h"
#include "search/solver/proof_table.h"

// What counts as a win.
typedef struct {
    bool fours;
    int within; // plies, or ANY_LENGTH
} Goal;

// The same goal, some plies further on.
static inline Goal goal_after(Goal goal, int plies) {
    goal.within -= goal.within == ANY_LENGTH ? 0 : plies;
    return goal;
}

typedef enum { FOUND_NOTHING, FOUND_WIN, FOUND_LOSS, FOUND_NO_WIN } Found;

typedef struct {
    Found found;
    int plies; // of a win or a loss
    Cell move; // that wins
} Discovery;

typedef enum {
    PURPOSE_RESULT, // a win or a loss; that there is no win is not enough
    PURPOSE_WIN,    // whether there is a win
    PURPOSE_MOVE,   // the move of a win that is known to exist
} Purpose;

// How the side to move stands, as the full search last saw it.
typedef enum { OUTLOOK_AHEAD, OUTLOOK_WINNING, OUTLOOK_BEHIND, OUTLOOK_COUNT } Outlook;

// The caller sets the first five fields, and leaves the rest zero.
typedef struct {
    const Position *position;
    Purpose purpose;
    Goal goal;
    CellSet barred;     // first moves; at least one empty cell is not
    uint64_t twin_key;  // a position much like this one that is won, or 0
    unsigned exhausted; // a bit for each method that more nodes would not help
    bool is_over;       // nothing is left to try
    Outlook outlook;
} Inquiry;

// One round of about `nodes` nodes.
Discovery inquiry_round(Effort *effort, Inquiry *inquiry, uint64_t nodes);

// Ever longer rounds, until something is found, nothing is left to try or the effort is spent.
Discovery inquiry_run(Effort *effort, Inquiry *inquiry);

// The nodes of the round after one of `nodes`.
static inline uint64_t inquiry_next_nodes(uint64_t nodes) {
    return nodes < UINT32_MAX ? nodes + nodes / 2 : nodes;
}

#endif
