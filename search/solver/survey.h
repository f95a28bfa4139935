// The questions about every first move. The moves take turns, in rounds, so that a hard one keeps
// none of the others from its answer.
#ifndef SEARCH_SOLVER_SURVEY_H
#define SEARCH_SOLVER_SURVEY_H

#include "search/solver/inquiry.h"

// Both are about the moves that `whole` does not bar, and its goal.
typedef struct {
    CellSet moves, unknown; // as in BrainAnswer
    Discovery discovery;    // for the position as a whole
    Discovery threat;       // the opponent's, after a pass
} MoveSurvey;

void survey_wins(Effort *effort, const Inquiry *whole, MoveSurvey *survey);

// The goal is the opponent's.
void survey_defences(Effort *effort, const Inquiry *whole, MoveSurvey *survey);

#endif
