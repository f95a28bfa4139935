// Where a run's finished games go. games.jsonl is the record; all else can be made again from it.
#ifndef TOURNAMENTS_MATCH_STORE_H
#define TOURNAMENTS_MATCH_STORE_H

#include "tournaments/match/settings.h"
#include "tournaments/report/standings.h"

// Set the first two members, and zero the rest. For one thread at a time.
typedef struct {
    const Settings *settings;
    Standings *standings;
    Journal games, messages;
    Exports exports;
    int64_t synced_us;
    Text text;
} Store;

// Fails if the folder of -out holds a run that these options may not add to. If they resume it,
// `manifest` becomes that run's, and `*is_resumed` true. Changes no file.
bool store_inspect(const Settings *settings, Manifest *manifest, bool *is_resumed, Error *error);

// Opens the files. The games of a resumed run are counted, and any copy of them that the
// interruption cut off is made good. Close the store even after a failure.
bool store_open(Store *store, const Manifest *manifest, bool is_resumed, Error *error);
void store_close(Store *store);

// Saves and counts a game. One that games.jsonl cannot take is printed on standard error instead.
bool store_add(Store *store, const Result *result, const Transcript *transcript, Error *error);

#endif
