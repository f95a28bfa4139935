// Turns stored games into positions with targets.
#ifndef EVAL_TRAIN_SAMPLES_H
#define EVAL_TRAIN_SAMPLES_H

#include "engine/board/board.h"
#include "engine/formats/selfplay.h"

typedef struct {
    const Board *board;
    float points;           // what the side to move should expect, from 0 to 1
    float score;            // what the search found, in logits
    int move_count;         // 0 where the choice of move teaches nothing
    Cell moves[MAX_POINTS]; // those that a search would weigh here
    int best;               // an index into `moves`
} Sample;

// What each turn's mover should expect: the search's score there, blended with what the rest of the
// game showed, which has the weight `hindsight`.
void samples_targets(const PlayedGame *game, double hindsight, float points[MAX_POINTS]);

// Which of a game's turns to visit, and how.
typedef struct {
    int first, stride;
    double hindsight;
    void (*visit)(const Sample *sample, void *context);
    void *context;
} SampleWalk;

// Replays a game on `board`, which is all zeros or as the last walk left it. A turn's branch
// is visited with it. Positions that the search never evaluates are left out.
void samples_walk(const PlayedGame *game, const Patterns *patterns, Board *board,
                  const SampleWalk *walk);

#endif
