// Files that grow by whole entries, and games.jsonl, the one that a run stands on.
#ifndef TOURNAMENTS_RECORDS_JOURNAL_H
#define TOURNAMENTS_RECORDS_JOURNAL_H

#include "tournaments/records/folder.h"
#include "tournaments/records/result.h"

typedef struct {
    FILE *file; // NULL when closed
    char path[OS_PATH_SIZE];
    int64_t synced_us;
} Journal;

// Opens for appending, and creates the file if need be.
bool journal_open(Journal *journal, const char *path, Error *error);
void journal_close(Journal *journal);

// Adds the entry in one write, so that it survives the program. On failure the file is as before.
bool journal_add(Journal *journal, const Text *entry, Error *error);

// A write outlives the program at once, but a power cut only after a sync. This syncs if the last
// time was some seconds ago; closing always does.
bool journal_sync_if_due(Journal *journal, Error *error);

// Returns false, with the cause in `error`, to stop the reading.
typedef bool ResultVisitor(const GameResult *result, void *context, Error *error);

typedef struct {
    int64_t whole_bytes; // up to the end of the last line that was read
    bool is_torn;        // a broken line follows them
    bool lacks_line_end;
} JournalEnd;

// Reads a folder's games one at a time. A line that a crash cut short can only be the last, and is
// passed over; a broken line elsewhere is an error. `end` may be NULL.
bool journal_read_games(const char *folder, const RunHeading *defaults, ResultVisitor *visit,
                        void *context, JournalEnd *end, Error *error);

// The same for any file of JSON objects, one a line.
typedef bool LineVisitor(const char *line, void *context, Error *error);
bool journal_read(const char *folder, const char *name, LineVisitor *visit, void *context,
                  JournalEnd *end, Error *error);

// Makes the file fit to grow again after such a reading.
bool journal_mend(Journal *journal, const JournalEnd *end, Error *error);

#endif
