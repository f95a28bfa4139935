// How a move compares with the best one.
#ifndef ENGINE_API_VERDICT_H
#define ENGINE_API_VERDICT_H

#include "engine/brain.h"

typedef enum {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_MISSED_WIN,
} MoveVerdict;
enum { VERDICT_COUNT = VERDICT_MISSED_WIN + 1 };

// Both lines start from the same position.
typedef struct {
    BrainLine best, played;
    double loss; // in win rate; never negative
    MoveVerdict verdict;
} Judgement;

Judgement verdict_judge(const BrainLine *best, const BrainLine *played);

// "best", "good", "mistake", "blunder" or "missed_win".
const char *verdict_name(MoveVerdict verdict);

#endif
