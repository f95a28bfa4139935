// Ending a game early, by the engines' own scores.
#ifndef TOURNAMENTS_REFEREE_ADJUDICATION_H
#define TOURNAMENTS_REFEREE_ADJUDICATION_H

#include "tournaments/records/result.h"

// A count of 0 turns the rule off. A move without a score starts the count anew.
typedef struct {
    int64_t count, score;
} ScoreRule;

typedef struct {
    ScoreRule resign; // an engine loses that has scored -score or less for `count` moves in a row
    ScoreRule draw;   // both have stayed from -score to score for `count` moves each
} Adjudication;

// Judges an undecided game after its latest move. If that ends it, sets the result, the reason and
// its detail, and returns true.
bool adjudicate(const Adjudication *rules, GameResult *result);

#endif
