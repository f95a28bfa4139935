// run.json: what a folder's games are games of.
#ifndef TOURNAMENTS_RECORDS_MANIFEST_H
#define TOURNAMENTS_RECORDS_MANIFEST_H

#include "tournaments/records/folder.h"
#include "tournaments/records/result.h"
#include "tournaments/stats/sprt.h"

enum { MAX_STAGES = 1000 };

// How large a schedule is. A run that was extended has had several sizes.
typedef struct {
    int64_t engines, games, rounds;
} Stage;

typedef struct {
    RunHeading heading;
    uint64_t seed;          // of the order of the openings
    uint64_t schedule;      // the same for all shards of one schedule
    int64_t schedule_games; // in all shards; 0 when unknown
    bool has_sprt;
    Sprt sprt;
    int engine_count;
    char names[MAX_ENGINES][RECORD_TEXT_SIZE];
    int stage_count;
    Stage stages[MAX_STAGES]; // those before the one in `options`
    Notes warnings;           // of a merged report: what its games do not show
    Text options; // a JSON object of all that a resumed run must repeat; empty in a merged report
} Manifest;

// Freestyle on the default board, and nothing else known. NULL when out of memory.
Manifest *manifest_create(void);
void manifest_destroy(Manifest *manifest);

bool manifest_exists(const char *folder);
bool manifest_read(const char *folder, Manifest *manifest, Error *error);
bool manifest_write(const char *folder, const Manifest *manifest, Error *error);

// Adds the members that define the test to an open object.
void manifest_write_sprt(Json *json, const Sprt *sprt);

// Makes the manifest of a run that of `options`, which may ask for more games, rounds, iterations
// or engines. Fails when they differ otherwise, and names the first that does.
bool manifest_extend(Manifest *manifest, const Text *options, Error *error);

#endif
