// A folder of psq files, as Gomocup and Piskvork leave them, read as the games of a run.
#ifndef TOURNAMENTS_RECORDS_IMPORT_H
#define TOURNAMENTS_RECORDS_IMPORT_H

#include "tournaments/records/journal.h"

// Whether the folder has psq files and no games.jsonl.
bool import_is_needed(const char *folder);

// Visits the games in the order of the files' names. Two games of the same engines with opposite
// colours make a pair, those first that begin alike for longest. A game that cannot be read, names
// no players or shows no result is left out, with a warning.
bool import_read_games(const char *folder, Rule rule, ResultVisitor *visit, void *context,
                       Notes *warnings, Error *error);

#endif
