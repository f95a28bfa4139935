// Games for other programs: a psq file each, and the collections of -sgf and -pgn.
#ifndef TOURNAMENTS_RECORDS_EXPORT_H
#define TOURNAMENTS_RECORDS_EXPORT_H

#include "tournaments/records/collection.h"

// One file for each format that is wanted. Every game in them bears its run and number, by which a
// resumed run or a second report knows what is there already. All zeros export nothing.
typedef struct {
    Collection collections[EXPORT_FORMATS];
} Exports;

// Paths may be NULL. The files are added to, never emptied. Close them even after a failure.
bool exports_open(Exports *exports, const char *const paths[EXPORT_FORMATS], Error *error);
void exports_close(Exports *exports);

// Must come between opening and adding; see collection_survey.
bool exports_survey(Exports *exports, Error *error);

// Adds the game to each file that did not have it.
bool exports_add(Exports *exports, const GameResult *result, Error *error);

// Writes psq/NUMBER.psq in `folder`. With `keeps_old` it leaves a file that is there.
bool export_psq(const char *folder, const GameResult *result, bool keeps_old, Error *error);

#endif
