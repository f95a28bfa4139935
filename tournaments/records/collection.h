// An SGF or PGN file that games are added to: which of ours it holds, and whether it ends whole.
#ifndef TOURNAMENTS_RECORDS_COLLECTION_H
#define TOURNAMENTS_RECORDS_COLLECTION_H

#include "tournaments/records/journal.h"
#include "tournaments/records/keymap.h"

// Every game of ours bears this as its event, and "NUMBER/RUN" as its name.
#define EXPORT_EVENT "fivefold-match"

typedef enum { EXPORT_SGF, EXPORT_PGN } ExportFormat;
enum { EXPORT_FORMATS = EXPORT_PGN + 1 };

typedef struct {
    Journal journal;
    KeyMap present; // the games that the file held when it was surveyed
    bool was_torn;
} Collection;

// By Status. Colours are the real ones, so "1-0" is a win for white.
extern const char *const PGN_RESULTS[];

// Notes the games of an open file, and cuts off a last one of ours that a crash has torn.
bool collection_survey(Collection *collection, ExportFormat format, Error *error);

bool collection_has(const Collection *collection, const GameResult *result);

#endif
