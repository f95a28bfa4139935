// The things that fivefold-match does. Each prints its own results, and ends early, as a
// failure, once `stop` is set.
#ifndef TOURNAMENTS_MATCH_JOBS_H
#define TOURNAMENTS_MATCH_JOBS_H

#include "tournaments/match/settings.h"
#include "tournaments/report/standings.h"

typedef bool JobMain(MatchSettings *settings, atomic_bool *stop, Error *error);
JobMain job_play, job_report, job_check, job_openings, job_tune;

// How job_play and job_report end: prints the table, and saves the report if there is a folder.
bool job_conclude(Standings *standings, const char *folder, Error *error);

const char *job_help(MatchJob job);

#endif
