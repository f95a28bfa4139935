#include "tournaments/records/journal.h"

#include "engine/base/json_read.h"
#include "engine/base/scan.h"
#include "tournaments/records/folder.h"

#include <errno.h>
#include <string.h>

enum { MAX_LINE = 1 << 16 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

bool journal_open(Journal *journal, const char *path, Error *error) {
    snprintf(journal->path, sizeof journal->path, "%s", path);
    journal->file = os_file_open(path, "a", error);
    if (journal->file)
        setvbuf(journal->file, NULL, _IONBF, 0);
    return journal->file != NULL;
}

void journal_close(Journal *journal) {
    if (journal->file)
        fclose(journal->file);
    journal->file = NULL;
}

static bool fail_to_write(const Journal *journal, Error *error) {
    return FAIL(error, "cannot write %s: %s", journal->path, strerror(errno));
}

bool journal_add(Journal *journal, const Text *entry, Error *error) {
    if (entry->failed)
        return FAIL(error, "out of memory");
    long size = fseek(journal->file, 0, SEEK_END) == 0 ? ftell(journal->file) : -1;
    if (fwrite(text_string(entry), 1, entry->length, journal->file) == entry->length)
        return true;
    fail_to_write(journal, error);
    clearerr(journal->file);
    if (size >= 0)
        os_file_truncate(journal->file, size);
    return false;
}

bool journal_mend(Journal *journal, const JournalEnd *end, Error *error) {
    return ((!end->is_torn || os_file_truncate(journal->file, end->whole_bytes)) &&
            (!end->lacks_line_end || fputc('\n', journal->file) != EOF)) ||
           fail_to_write(journal, error);
}

typedef struct {
    FILE *file;
    char bytes[MAX_LINE + 1];
    size_t start, filled;
    int64_t offset; // of `start` in the file
    int64_t number; // of the last line, from 1
    bool was_ended; // the last line had its line end
} LineReader;

// NULL at the end of the file. A line longer than MAX_LINE comes in pieces, none of them a game.
static const char *next_line(LineReader *reader) {
    char *end = memchr(reader->bytes + reader->start, '\n', reader->filled - reader->start);
    if (!end && !feof(reader->file) && !ferror(reader->file)) {
        reader->filled -= reader->start;
        memmove(reader->bytes, reader->bytes + reader->start, reader->filled);
        reader->start = 0;
        reader->filled +=
            fread(reader->bytes + reader->filled, 1, MAX_LINE - reader->filled, reader->file);
        end = memchr(reader->bytes, '\n', reader->filled);
    }
    if (reader->start == reader->filled)
        return NULL;
    char *line = reader->bytes + reader->start;
    size_t length = end ? (size_t)(end - line) : reader->filled - reader->start;
    line[length] = '\0';
    reader->was_ended = end != NULL;
    reader->start += length + reader->was_ended;
    reader->offset += (int64_t)length + reader->was_ended;
    reader->number++;
    const char *unmarked = scan_prefix(line, BYTE_ORDER_MARK);
    return unmarked ? unmarked : line;
}

static bool is_cut_short(const char *line, bool was_ended) {
    JsonObject object;
    return (!was_ended || *scan_skip_space(line) == '{') && !json_parse(line, &object);
}

static bool visit_lines(LineReader *reader, const ResultDefaults *defaults, ResultVisitor *visit,
                        void *context, JournalEnd *end, Error *error) {
    Result result;
    for (const char *line; (line = next_line(reader)) != NULL;) {
        // A power cut can leave zero bytes, which read as a blank line.
        if (!*scan_skip_space(line)) {
            end->is_torn |= !reader->was_ended;
            continue;
        }
        if (!result_read(line, defaults, &result, error)) {
            int64_t number = reader->number;
            end->is_torn = is_cut_short(line, reader->was_ended);
            while (end->is_torn && (line = next_line(reader)) != NULL)
                end->is_torn = !*scan_skip_space(line);
            reader->number = number;
            return end->is_torn;
        }
        if (!visit(&result, context, error))
            return false;
        *end = (JournalEnd){.whole_bytes = reader->offset, .lacks_line_end = !reader->was_ended};
    }
    return true;
}

bool journal_read_games(const char *folder, const ResultDefaults *defaults, ResultVisitor *visit,
                        void *context, JournalEnd *end, Error *error) {
    LineReader reader = {.file = folder_open(folder, GAMES_FILE, "r", error)};
    if (!reader.file)
        return false;
    JournalEnd found = {0};
    bool read = visit_lines(&reader, defaults, visit, context, &found, error);
    if (ferror(reader.file))
        read = FAIL(error, "cannot be read");
    fclose(reader.file);
    if (end)
        *end = found;
    return read || FAIL(error, "%s/%s, line %lld: %s", folder, GAMES_FILE, (long long)reader.number,
                        error->text);
}
