#include "tournaments/records/export.h"

#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"

bool exports_open(Exports *exports, const char *const paths[EXPORT_FORMATS], Error *error) {
    for (int format = 0; format < EXPORT_FORMATS; format++)
        if (paths[format] &&
            !journal_open(&exports->collections[format].journal, paths[format], error))
            return false;
    return true;
}

bool exports_survey(Exports *exports, Error *error) {
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        Collection *collection = &exports->collections[format];
        if (collection->journal.file && os_path_kind(collection->journal.path) == OS_FILE &&
            !collection_survey(collection, (ExportFormat)format, error))
            return false;
    }
    return true;
}

void exports_close(Exports *exports) {
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        journal_close(&exports->collections[format].journal);
        keymap_free(&exports->collections[format].present);
    }
    *exports = (Exports){0};
}

static void write_tag(Text *text, const char *name, const char *value) {
    text_printf(text, "[%s \"", name);
    text_add_escaped(text, *value ? value : "?", "\"\\");
    text_add(text, "\"]\n");
}

// Rating programs need only the tags.
static void pgn_write(Text *text, const Record *record) {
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
    write_tag(text, "Result", PGN_RESULTS[record->result]);
    write_tag(text, "Game", record->name);
    write_tag(text, "Termination", record->ending);
    text_printf(text, "[PlyCount \"%d\"]\n\n%s\n\n", record->game.move_count,
                PGN_RESULTS[record->result]);
}

static bool add_game(Collection *collection, ExportFormat format, const GameResult *result,
                     Error *error) {
    Record record = result->record;
    Text text = {0};
    result_describe(&text, result);
    utf8_copy(record.ending, sizeof record.ending, text_string(&text));
    utf8_copy(record.event, sizeof record.event, EXPORT_EVENT);
    snprintf(record.name, sizeof record.name, "%lld/%016llx", (long long)result->game,
             (unsigned long long)result->run);
    text_clear(&text);
    (format == EXPORT_SGF ? sgf_write : pgn_write)(&text, &record);
    bool added = journal_add(&collection->journal, &text, error);
    text_free(&text);
    return added;
}

bool exports_add(Exports *exports, const GameResult *result, Error *error) {
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        Collection *collection = &exports->collections[format];
        if (collection->journal.file && !collection_has(collection, result) &&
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
    Record record = result->record;
    record.has_engines = true;
    psq_write(&text, &record);
    bool written = folder_put(folder, name, &text, error);
    text_free(&text);
    return written;
}
