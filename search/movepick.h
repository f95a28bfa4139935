// Hands out a node's legal moves, likeliest first.
#ifndef SEARCH_MOVEPICK_H
#define SEARCH_MOVEPICK_H

#include "search/worker.h"

typedef enum { STAGE_TT_MOVE, STAGE_LIKELY, STAGE_UNLIKELY, STAGE_FAR, STAGE_DONE } Stage;

typedef struct {
    Stage stage; // the next to generate
    Cell tt_move, excluded;
    int ply, depth;
    int floor;      // the score of the moves left out as lost; -SCORE_INFINITE while there are none
    int bar;        // the policy's score that a likely move reaches
    int top;        // the best key's score
    int gap;        // how far below it the last move handed out was
    int widest_gap; // of the bar below the best score
    int key_count;
    Replies moves;              // of this stage
    int32_t scores[MAX_POINTS]; // the policy's, for those moves
    int32_t keys[MAX_POINTS];   // score and cell, of the moves still to hand out
} MovePicker;

// `tt_move` may be any cell; it comes first if it is legal. `excluded` never comes.
void movepick_init(MovePicker *picker, int ply, int depth, int widest_gap, Cell tt_move,
                   Cell excluded);

// NO_CELL at the end. Moves that are unlikely for the depth, or far from every stone, come only if
// `desperate`, that is, if every move so far has lost: a proof needs them, and nothing else does.
Cell movepick_next(MovePicker *picker, Worker *worker, bool desperate);

#endif
