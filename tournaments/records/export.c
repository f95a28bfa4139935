#include "tournaments/records/export.h"

#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"
#include "tournaments/records/folder.h"

#include <stdlib.h>
#include <string.h>

#define EVENT "fivefold-match"

enum { LONGEST_HEADING = 4096 };

typedef struct Collection Collection;

// Spelled "NUMBER/RUN".
typedef struct GameName {
    uint64_t run;
    int64_t game;
} GameName;

// The line that bears a game's name begins with `opener`, and the name follows `key`.
static const struct {
    const char *opener, *key;
} HEADINGS[EXPORT_FORMATS] = {[EXPORT_SGF] = {"(;", "GN["}, [EXPORT_PGN] = {"[Game ", "\""}};

static int compare_names(const void *first, const void *second) {
    const GameName *a = first;
    const GameName *b = second;
    if (a->run != b->run)
        return a->run < b->run ? -1 : 1;
    return (a->game > b->game) - (a->game < b->game);
}

static bool find_name(const char *line, ExportFormat format, GameName *name) {
    const char *key = scan_prefix(line, HEADINGS[format].opener);
    key = key ? strstr(key, HEADINGS[format].key) : NULL;
    const char *cursor = key ? key + strlen(HEADINGS[format].key) : "";
    if (!scan_next_integer(&cursor, &name->game) || *cursor != '/')
        return false;
    name->run = strtoull(cursor + 1, NULL, 16);
    return true;
}

static bool note_name(Collection *collection, GameName name) {
    size_t count = collection->present_count;
    if ((count & (count - 1)) == 0) { // full at each power of two
        GameName *names = realloc(collection->present, (count ? 2 * count : 1) * sizeof *names);
        if (!names)
            return false;
        collection->present = names;
    }
    collection->present[collection->present_count++] = name;
    return true;
}

static bool list_present(Collection *collection, ExportFormat format, Error *error) {
    if (os_path_kind(collection->journal.path) != OS_FILE)
        return true;
    FILE *file = os_file_open(collection->journal.path, "r", error);
    if (!file)
        return false;
    bool listed = true;
    GameName name;
    for (char line[LONGEST_HEADING]; listed && fgets(line, sizeof line, file);)
        listed = !find_name(line, format, &name) || note_name(collection, name);
    fclose(file);
    if (collection->present)
        qsort(collection->present, collection->present_count, sizeof name, compare_names);
    return listed || FAIL(error, "out of memory");
}

bool exports_open(Exports *exports, const char *const paths[EXPORT_FORMATS], Error *error) {
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        Collection *collection = &exports->collections[format];
        if (paths[format] && (!journal_open(&collection->journal, paths[format], error) ||
                              !list_present(collection, (ExportFormat)format, error)))
            return false;
    }
    return true;
}

void exports_close(Exports *exports) {
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        journal_close(&exports->collections[format].journal);
        free(exports->collections[format].present);
    }
    *exports = (Exports){0};
}

static void write_tag(Text *text, const char *name, const char *value) {
    text_printf(text, "[%s \"", name);
    text_add_escaped(text, *value ? value : "?", "\"\\");
    text_add(text, "\"]\n");
}

// Rating programs need only the tags. Colours are the real ones, so "1-0" is a win for white.
static void pgn_write(Text *text, const Record *record) {
    static const char *const RESULTS[] = {[STATUS_PLAYING] = "*",
                                          [STATUS_BLACK_WON] = "0-1",
                                          [STATUS_WHITE_WON] = "1-0",
                                          [STATUS_DRAW] = "1/2-1/2"};
    char date[] = "????.??.??";
    for (size_t i = 0; date[i] && record->date[i]; i++)
        if (date[i] == '?' && scan_is_digit(record->date[i]))
            date[i] = record->date[i];
    write_tag(text, "Event", record->event);
    write_tag(text, "Site", "");
    write_tag(text, "Date", date);
    write_tag(text, "Round", record->round);
    write_tag(text, "White", record->players[WHITE]);
    write_tag(text, "Black", record->players[BLACK]);
    write_tag(text, "Result", RESULTS[record->result]);
    write_tag(text, "Game", record->name);
    write_tag(text, "Termination", record->ending);
    text_printf(text, "[PlyCount \"%d\"]\n\n%s\n\n", record->game.move_count,
                RESULTS[record->result]);
}

static bool add_game(Collection *collection, ExportFormat format, const GameResult *result,
                     Error *error) {
    Record record = result->record;
    Text text = {0};
    result_describe(&text, result);
    utf8_copy(record.ending, sizeof record.ending, text_string(&text));
    utf8_copy(record.event, sizeof record.event, EVENT);
    snprintf(record.name, sizeof record.name, "%lld/%016llx", (long long)result->game,
             (unsigned long long)result->run);
    text_clear(&text);
    (format == EXPORT_SGF ? sgf_write : pgn_write)(&text, &record);
    bool added = journal_add(&collection->journal, &text, error);
    text_free(&text);
    return added;
}

bool exports_add(Exports *exports, const GameResult *result, Error *error) {
    GameName name = {result->run, result->game};
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        Collection *collection = &exports->collections[format];
        bool is_present =
            collection->present && bsearch(&name, collection->present, collection->present_count,
                                           sizeof name, compare_names);
        if (collection->journal.file && !is_present &&
            !add_game(collection, (ExportFormat)format, result, error))
            return false;
    }
    return true;
}

bool export_psq(const char *folder, const GameResult *result, bool keeps_old, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "psq/%06lld.psq", (long long)result->game);
    if (keeps_old && folder_has(folder, name))
        return true;
    Text text = {0};
    psq_write(&text, &result->record);
    bool written = folder_put(folder, name, &text, error);
    text_free(&text);
    return written;
}
