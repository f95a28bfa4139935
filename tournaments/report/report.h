// The standings for people and for scripts.
#ifndef TOURNAMENTS_REPORT_REPORT_H
#define TOURNAMENTS_REPORT_REPORT_H

#include "tournaments/report/standings.h"

// Adds "Score of A vs B: 3 - 1 - 0  [0.750] 4" and a line end, as c-gomoku-cli prints it.
void table_write_score(Text *text, const Standings *standings, int first, int second);

// These two add a line on the first entrant against the second, if there is anything to say.
void table_write_elo(Text *text, const Standings *standings);
void table_write_sprt(Text *text, const Standings *standings);

// Adds "  1:02:30 left", if `done` pieces of work that took `seconds` tell.
void table_write_time_left(Text *text, int64_t left, int64_t done, double seconds);

// Adds a line for each.
void table_write_warnings(Text *text, const Notes *warnings);

// Adds the closing words of a run, for a terminal.
bool table_write(Text *text, Standings *standings, Error *error);

// Adds the content of summary.json.
bool summary_write(Text *text, Standings *standings, Error *error);

// Writes summary.json and report.html into a folder whose games.jsonl holds the games counted.
bool report_save(const char *folder, Standings *standings, Error *error);

#endif
