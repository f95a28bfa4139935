// What can be learnt from the lines that engines write for people.
#ifndef TOURNAMENTS_REFEREE_REMARKS_H
#define TOURNAMENTS_REFEREE_REMARKS_H

#include "tournaments/records/result.h"
#include "tournaments/referee/engine.h"

// Takes the score and the depth that a MESSAGE or DEBUG line gives, and leaves the rest of `report`
// alone. Lines on other moves than the best give nothing. Returns whether there was either.
//
//   Fivefold  depth 15 score -464 nodes 35810 ...       Embryo  depth 9-13 ev -M2 n 19k ...
//   Rapfi     Depth 12-17 | Eval +M5 | Time 90ms ...    Yixin   DEPTH:12-26 VAL:141 TIME:1250MS ...
//                                                               Speed: 2400 | Evaluation: 141
bool remark_read_report(const char *line, MoveReport *report);

// For a line that comes before an engine's first move. If it is a refusal, or speaks of a failure
// and of a setting, returns its text; else NULL.
const char *remark_complaint(const char *line, const EngineSpec *spec);

// Whether `text` holds the first `length` bytes of `word` as a whole word, in any letter case.
bool remark_mentions(const char *text, const char *word, size_t length);

#endif
