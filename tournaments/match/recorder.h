// Where a run's finished games go. games.jsonl is the record; all else can be made again from it.
#ifndef TOURNAMENTS_MATCH_RECORDER_H
#define TOURNAMENTS_MATCH_RECORDER_H

#include "tournaments/match/settings.h"
#include "tournaments/report/standings.h"

// Set the first two members, and zero the rest. For one thread at a time.
typedef struct {
    const MatchSettings *settings;
    Standings *standings;
    Journal games, messages;
    Exports exports;
    int64_t synced_us;
    Text text;
} Recorder;

// Fails if the folder of -out holds a run that these options may not add to. If they resume it,
// `manifest` becomes that run's, and `*is_resumed` true. Changes no file.
bool recorder_inspect(const MatchSettings *settings, Manifest *manifest, bool *is_resumed,
                      Error *error);

// Opens the files. The games of a resumed run are counted, and any copy of them that the
// interruption cut off is made good. Close the recorder even after a failure.
bool recorder_open(Recorder *recorder, const Manifest *manifest, bool is_resumed, Error *error);
void recorder_close(Recorder *recorder);

// Saves and counts a game. One that games.jsonl cannot take is printed on standard error instead.
bool recorder_add(Recorder *recorder, const GameResult *result, const Transcript *transcript,
                  Error *error);

#endif
