#include "tournaments/records/journal.h"

#include "engine/base/json_read.h"
#include "engine/base/lines.h"
#include "engine/base/scan.h"
#include "engine/os/clock.h"

#include <errno.h>
#include <string.h>

enum { MAX_LINE = 1 << 16, SYNC_INTERVAL_US = 5000000 };

bool journal_open(Journal *journal, const char *path, Error *error) {
    snprintf(journal->path, sizeof journal->path, "%s", path);
    journal->synced_us = os_now_us();
    journal->file = os_file_open(path, "a", error);
    if (journal->file)
        setvbuf(journal->file, NULL, _IONBF, 0);
    return journal->file != NULL;
}

void journal_close(Journal *journal) {
    if (!journal->file)
        return;
    os_file_sync(journal->file);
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

bool journal_sync_if_due(Journal *journal, Error *error) {
    if (os_now_us() - journal->synced_us < SYNC_INTERVAL_US)
        return true;
    journal->synced_us = os_now_us();
    return os_file_sync(journal->file) || fail_to_write(journal, error);
}

bool journal_mend(Journal *journal, const JournalEnd *end, Error *error) {
    return ((!end->is_torn || os_file_truncate(journal->file, end->whole_bytes)) &&
            (!end->lacks_line_end || fputc('\n', journal->file) != EOF)) ||
           fail_to_write(journal, error);
}

typedef struct {
    FILE *file;
    LineSplitter lines;
    char line[MAX_LINE + 1], bytes[16384];
    bool was_ended; // the last line had its line end
} JournalReader;

// NULL at the end of the file. A power cut can leave zero bytes, which read as a blank line.
static const char *next_line(JournalReader *reader) {
    while (!(reader->was_ended = lines_next(&reader->lines))) {
        size_t size = fread(reader->bytes, 1, sizeof reader->bytes, reader->file);
        lines_feed(&reader->lines, reader->bytes, size);
        if (size == 0)
            break;
    }
    if (!reader->was_ended && !lines_finish(&reader->lines))
        return NULL;
    reader->lines.length = strlen(reader->line);
    return lines_tidy(&reader->lines);
}

static bool is_cut_short(const char *line, bool was_ended) {
    JsonObject object;
    return (!was_ended || *line == '{') && !json_parse(line, &object);
}

static bool visit_lines(JournalReader *reader, LineVisitor *visit, void *context, JournalEnd *end,
                        Error *error) {
    for (const char *line; (line = next_line(reader)) != NULL;) {
        if (!*line) {
            end->is_torn |= !reader->was_ended;
            continue;
        }
        if (reader->lines.is_cut && reader->was_ended)
            return FAIL(error, "longer than %d bytes", MAX_LINE);
        if (!visit(line, context, error)) {
            int64_t number = reader->lines.number;
            end->is_torn = is_cut_short(line, reader->was_ended);
            while (end->is_torn && (line = next_line(reader)) != NULL)
                end->is_torn = !*line;
            reader->lines.number = number;
            return end->is_torn;
        }
        *end =
            (JournalEnd){.whole_bytes = reader->lines.offset, .lacks_line_end = !reader->was_ended};
    }
    return true;
}

bool journal_read(const char *folder, const char *name, LineVisitor *visit, void *context,
                  JournalEnd *end, Error *error) {
    JournalReader reader = {.file = folder_open(folder, name, "r", error)};
    if (!reader.file)
        return false;
    reader.lines = (LineSplitter){.text = reader.line, .limit = MAX_LINE, .lf_only = true};
    JournalEnd found = {0};
    bool read = visit_lines(&reader, visit, context, &found, error);
    if (ferror(reader.file))
        read = FAIL(error, "cannot be read");
    fclose(reader.file);
    if (end)
        *end = found;
    return read || FAIL(error, "%s/%s, line %lld: %s", folder, name, (long long)reader.lines.number,
                        error->text);
}

typedef struct {
    const RunHeading *defaults;
    ResultVisitor *visit;
    void *context;
    GameResult result;
} GameLines;

static bool visit_game(const char *line, void *context, Error *error) {
    GameLines *games = context;
    return result_read(line, games->defaults, &games->result, error) &&
           games->visit(&games->result, games->context, error);
}

bool journal_read_games(const char *folder, const RunHeading *defaults, ResultVisitor *visit,
                        void *context, JournalEnd *end, Error *error) {
    GameLines games = {.defaults = defaults, .visit = visit, .context = context};
    return journal_read(folder, GAMES_FILE, visit_game, &games, end, error);
}
