// Where a run's finished games go. games.jsonl is the record; all else can be made again from it.
#ifndef TOURNAMENTS_MATCH_RECORDER_H
#define TOURNAMENTS_MATCH_RECORDER_H

#include "tournaments/match/court.h"
#include "tournaments/match/setup.h"
#include "tournaments/report/standings.h"

// Set the first two members, and zero the rest. For one thread at a time.
typedef struct {
    const MatchSettings *settings;
    Standings *standings;
    Journal games, messages;
    Exports exports;
    Text text;
} Recorder;

// Opens the files. The games of a resumed run are counted, and any copy of them that the
// interruption cut off is made good. Close the recorder even after a failure.
bool recorder_open(Recorder *recorder, const RunSetup *setup, Error *error);
void recorder_close(Recorder *recorder);

// Saves and counts a game. One that games.jsonl cannot take is printed on standard error instead.
bool recorder_add(Recorder *recorder, const Court *court, Error *error);

#endif
