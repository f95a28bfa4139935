// What a run prints as it goes: the progress line on a terminal, and plain lines elsewhere.
#ifndef TOURNAMENTS_MATCH_TICKER_H
#define TOURNAMENTS_MATCH_TICKER_H

#include "engine/base/progress.h"
#include "tournaments/report/standings.h"

typedef struct {
    const Standings *standings;
    Progress *progress;
    int64_t start_games; // for the time left
} Ticker;

Ticker ticker_begin(const Standings *standings, Progress *progress);

// For a game that the standings have counted.
void ticker_show(Ticker *ticker, const GameResult *result);

void ticker_end(Ticker *ticker);

// Adds the progress line, for a run that has taken `seconds` over `played` of the games.
void ticker_write_line(Text *text, const Standings *standings, int64_t played, double seconds);

#endif
