// What a run prints as it goes: one live line on a terminal, and plain lines elsewhere.
#ifndef TOURNAMENTS_MATCH_PROGRESS_H
#define TOURNAMENTS_MATCH_PROGRESS_H

#include "tournaments/report/standings.h"

typedef struct {
    const Standings *standings;
    bool is_live;
    int64_t start_us, start_games; // for the time left
    Text text;
} Progress;

void progress_begin(Progress *progress, const Standings *standings);

// For a game that the standings have counted.
void progress_show(Progress *progress, const Result *result);

void progress_end(Progress *progress);

// Adds the live line, for a run that has taken `elapsed_us` over `played` of the games.
void progress_write_line(Text *text, const Standings *standings, int64_t played,
                         int64_t elapsed_us);

#endif
