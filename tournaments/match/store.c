#include "tournaments/match/store.h"

#include "engine/os/clock.h"
#include "engine/os/lock.h"
#include "tournaments/records/folder.h"

// A write outlives the program at once, but a power cut only after a sync.
enum { SYNC_INTERVAL_US = 5000000 };

static bool has_games(const char *folder) {
    FILE *file = folder_open(folder, GAMES_FILE, "r", NULL);
    if (!file)
        return false;
    bool has_bytes = fgetc(file) != EOF;
    fclose(file);
    return has_bytes;
}

bool store_inspect(const Settings *settings, Manifest *manifest, bool *is_resumed, Error *error) {
    const char *folder = settings->out;
    *is_resumed = folder && (manifest_exists(folder) || has_games(folder));
    if (!*is_resumed)
        return true;
    if (!settings->resumes)
        return FAIL(error,
                    "%s already holds a run: add -resume to finish it, or choose another -out",
                    folder);
    Text given = manifest->options;
    manifest->options = (Text){0};
    bool is_same = manifest_read(folder, manifest, error) &&
                   manifest_check_options(manifest, text_string(&given), error) &&
                   (manifest->engine_count == settings->engine_count ||
                    FAIL(error, "%s does not name every engine", MANIFEST_FILE));
    text_free(&given);
    return is_same || FAIL(error, "cannot resume the run in %s: %s", folder, error->text);
}

// With -loseonly a gauntlet keeps only the losses of its first engine, outside its folder.
static bool is_wanted(const Store *store, const Result *result) {
    if (!store->settings->saves_losses_only || !store->settings->is_gauntlet)
        return true;
    bool is_black = standings_find(store->standings, result->record.players[BLACK]) == 0;
    return result_half_points(result, is_black ? BLACK : WHITE) == LOSSES;
}

static bool recover_game(const Result *result, void *context, Error *error) {
    Store *store = context;
    int64_t counted = store->standings->games;
    if (result->run != store->standings->heading.run)
        return FAIL(error, "the game belongs to another run");
    if (!standings_add(store->standings, result, error))
        return false;
    return store->standings->games == counted ||
           (export_psq(store->settings->out, result, true, error) &&
            (!is_wanted(store, result) || exports_add(&store->exports, result, error)));
}

static bool open_folder(Store *store, bool is_resumed, Error *error) {
    const char *folder = store->settings->out;
    char path[OS_PATH_SIZE];
    if (!os_folder_make(folder, error) || !folder_path(path, folder, GAMES_FILE, error) ||
        !journal_open(&store->games, path, error))
        return false;
    // Another run may have begun here since the inspection.
    return (os_lock_file(store->games.file) && (is_resumed || !manifest_exists(folder))) ||
           FAIL(error, "%s is in use by another fivefold-match", folder);
}

bool store_open(Store *store, const Manifest *manifest, bool is_resumed, Error *error) {
    const Settings *settings = store->settings;
    store->synced_us = os_now_us();
    if ((settings->out && !open_folder(store, is_resumed, error)) ||
        !exports_open(&store->exports, settings->export_paths, error) ||
        (settings->message_path && !journal_open(&store->messages, settings->message_path, error)))
        return false;
    if (!is_resumed)
        return !settings->out || manifest_write(settings->out, manifest, error);
    JournalEnd end;
    return journal_read_games(settings->out, &manifest->heading, recover_game, store, &end,
                              error) &&
           journal_mend(&store->games, &end, error);
}

void store_close(Store *store) {
    if (store->games.file)
        os_file_sync(store->games.file);
    journal_close(&store->games);
    journal_close(&store->messages);
    exports_close(&store->exports);
    text_free(&store->text);
}

static void write_heading(Text *text, const Result *result) {
    text_clear(text);
    text_printf(text, "Game %lld: %s (black) vs %s (white), result %s, ", (long long)result->game,
                result->record.players[BLACK], result->record.players[WHITE],
                result_winner_name(result));
    result_describe(text, result);
    text_add_char(text, '\n');
}

static bool save_transcript(Store *store, const Result *result, const Transcript *transcript,
                            Error *error) {
    char name[32];
    snprintf(name, sizeof name, "faults/%06lld.txt", (long long)result->game);
    write_heading(&store->text, result);
    text_add(&store->text, text_string(&transcript->lines));
    return folder_put(store->settings->out, name, &store->text, error);
}

static bool save_messages(Store *store, const Result *result, const Transcript *transcript,
                          Error *error) {
    write_heading(&store->text, result);
    text_printf(&store->text, "%s\n", text_string(&transcript->messages));
    return journal_add(&store->messages, &store->text, error);
}

static bool save_line(Store *store, const Result *result, Error *error) {
    text_clear(&store->text);
    result_write(&store->text, result);
    if (!journal_add(&store->games, &store->text, error)) {
        fprintf(stderr, "\nfivefold-match: this game could not be saved:\n%s",
                text_string(&store->text));
        return false;
    }
    if (os_now_us() - store->synced_us < SYNC_INTERVAL_US)
        return true;
    store->synced_us = os_now_us();
    return os_file_sync(store->games.file) ||
           FAIL(error, "cannot write %s to the disk", store->games.path);
}

// The game's own files come before its line, so that a game in games.jsonl has them whole. If they
// fail, the line is tried all the same.
static bool save_files(Store *store, const Result *result, const Transcript *transcript,
                       Error *error) {
    return export_psq(store->settings->out, result, false, error) &&
           (!reason_is_fault(result->reason) || save_transcript(store, result, transcript, error));
}

bool store_add(Store *store, const Result *result, const Transcript *transcript, Error *error) {
    bool has_files = !store->games.file || save_files(store, result, transcript, error);
    if ((store->games.file && !save_line(store, result, error)) ||
        !standings_add(store->standings, result, error) || !has_files)
        return false;
    return !is_wanted(store, result) ||
           (exports_add(&store->exports, result, error) &&
            (!store->messages.file || save_messages(store, result, transcript, error)));
}
