// Files that grow by whole entries, and games.jsonl, the one that a run stands on.
#ifndef TOURNAMENTS_RECORDS_JOURNAL_H
#define TOURNAMENTS_RECORDS_JOURNAL_H

#include "engine/os/file.h"
#include "tournaments/records/result.h"

#define GAMES_FILE "games.jsonl"

typedef struct {
    FILE *file; // NULL when closed
    char path[OS_PATH_SIZE];
} Journal;

// Opens for appending, and creates the file if need be.
bool journal_open(Journal *journal, const char *path, Error *error);
void journal_close(Journal *journal);

// Adds the entry in one write, so that it survives the program. On failure the file is as before.
bool journal_add(Journal *journal, const Text *entry, Error *error);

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

// Makes the file fit to grow again after such a reading.
bool journal_mend(Journal *journal, const JournalEnd *end, Error *error);

#endif
