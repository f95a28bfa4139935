// A verdict on every move of a game.
#ifndef ENGINE_API_REVIEW_H
#define ENGINE_API_REVIEW_H

#include "engine/api/job.h"
#include "engine/api/verdict.h"

extern const JobKind REVIEW_JOB;

typedef struct {
    int first_move; // to judge, from 1
} ReviewOptions;

typedef struct {
    Game before;
    BrainResult analysis; // of that position
    Judgement judgement;
} ReviewedMove;

typedef void ReviewListener(Job *job, const ReviewedMove *move, void *context);

// Tells `listener` of each move in turn, and flushes the job between moves. Passes are not judged.
bool review_run(Job *job, ReviewListener *listener, void *context, Error *error);

// A listener that adds the move's record, and needs no context.
ReviewListener review_add_record;

#endif
