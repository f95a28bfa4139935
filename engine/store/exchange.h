// Other files into a database and out of it. Each call is a whole piece of work: it commits, or it
// fails and changes nothing. What a format cannot hold is counted in `notes`.
#ifndef ENGINE_STORE_EXCHANGE_H
#define ENGINE_STORE_EXCHANGE_H

#include "engine/formats/record.h"
#include "engine/store/database.h"

typedef struct {
    int64_t positions; // read or written
    Notes notes;
} ExchangeReport;

// All zeros writes everything.
typedef struct {
    bool has_rule;
    Rule rule;
    int width, height; // 0 for any
    bool compresses;   // a .db; Rapfi reads that too, but Yixin does not
} ExportOptions;

// Whether the file exists and begins as one of our databases does, whatever its name.
bool exchange_is_ours(const char *path);

// Reads Yixin's format if the name ends in .db, and else any file of games, with its variations.
// One of our own databases is merged. `options` are for what the file does not state.
bool exchange_import(Database *database, const char *path, const RecordOptions *options,
                     ExchangeReport *report, Error *error);

// Joins another of our databases to this one. Its proofs stay our own.
bool exchange_merge(Database *database, const char *path, ExchangeReport *report, Error *error);

// Whether the name and the options suit an export.
bool exchange_can_export(const char *path, const ExportOptions *options, Error *error);

// Writes .sgf, .lib or .db, by the name's ending. `options` may be NULL.
bool exchange_export(Database *database, const char *path, const ExportOptions *options,
                     ExchangeReport *report, Error *error);

#endif
