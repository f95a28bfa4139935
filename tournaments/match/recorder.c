#include "tournaments/match/recorder.h"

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

bool recorder_inspect(const MatchSettings *settings, Manifest *manifest, bool *is_resumed,
                      Error *error) {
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
static bool is_wanted(const Recorder *recorder, const GameResult *result) {
    if (!recorder->settings->saves_losses_only || !recorder->settings->is_gauntlet)
        return true;
    bool is_black = standings_find(recorder->standings, result->record.players[BLACK]) == 0;
    return result_half_points(result, is_black ? BLACK : WHITE) == LOSSES;
}

static bool recover_game(const GameResult *result, void *context, Error *error) {
    Recorder *recorder = context;
    int64_t counted = recorder->standings->games;
    if (result->run != recorder->standings->heading.run)
        return FAIL(error, "the game belongs to another run");
    if (!standings_add(recorder->standings, result, error))
        return false;
    return recorder->standings->games == counted ||
           (export_psq(recorder->settings->out, result, true, error) &&
            (!is_wanted(recorder, result) || exports_add(&recorder->exports, result, error)));
}

static bool open_folder(Recorder *recorder, bool is_resumed, Error *error) {
    const char *folder = recorder->settings->out;
    char path[OS_PATH_SIZE];
    if (!os_folder_make(folder, error) || !folder_path(path, folder, GAMES_FILE, error) ||
        !journal_open(&recorder->games, path, error))
        return false;
    // Another run may have begun here since the inspection.
    return (os_lock_file(recorder->games.file) && (is_resumed || !manifest_exists(folder))) ||
           FAIL(error, "%s is in use by another fivefold-match", folder);
}

bool recorder_open(Recorder *recorder, const Manifest *manifest, bool is_resumed, Error *error) {
    const MatchSettings *settings = recorder->settings;
    recorder->synced_us = os_now_us();
    if ((settings->out && !open_folder(recorder, is_resumed, error)) ||
        !exports_open(&recorder->exports, settings->export_paths, error) ||
        (settings->message_path &&
         !journal_open(&recorder->messages, settings->message_path, error)))
        return false;
    if (!is_resumed)
        return !settings->out || manifest_write(settings->out, manifest, error);
    JournalEnd end;
    return journal_read_games(settings->out, &manifest->heading, recover_game, recorder, &end,
                              error) &&
           journal_mend(&recorder->games, &end, error);
}

void recorder_close(Recorder *recorder) {
    if (recorder->games.file)
        os_file_sync(recorder->games.file);
    journal_close(&recorder->games);
    journal_close(&recorder->messages);
    exports_close(&recorder->exports);
    text_free(&recorder->text);
}

static void write_heading(Text *text, const GameResult *result) {
    text_clear(text);
    text_printf(text, "Game %lld: %s (black) vs %s (white), result %s, ", (long long)result->game,
                result->record.players[BLACK], result->record.players[WHITE],
                result_winner_name(result));
    result_describe(text, result);
    text_add_char(text, '\n');
}

static bool save_transcript(Recorder *recorder, const GameResult *result,
                            const Transcript *transcript, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "faults/%06lld.txt", (long long)result->game);
    write_heading(&recorder->text, result);
    text_add(&recorder->text, text_string(&transcript->lines));
    return folder_put(recorder->settings->out, name, &recorder->text, error);
}

static bool save_messages(Recorder *recorder, const GameResult *result,
                          const Transcript *transcript, Error *error) {
    write_heading(&recorder->text, result);
    text_printf(&recorder->text, "%s\n", text_string(&transcript->messages));
    return journal_add(&recorder->messages, &recorder->text, error);
}

static bool save_line(Recorder *recorder, const GameResult *result, Error *error) {
    text_clear(&recorder->text);
    result_write(&recorder->text, result);
    if (!journal_add(&recorder->games, &recorder->text, error)) {
        fprintf(stderr, "\nfivefold-match: this game could not be saved:\n%s",
                text_string(&recorder->text));
        return false;
    }
    if (os_now_us() - recorder->synced_us < SYNC_INTERVAL_US)
        return true;
    recorder->synced_us = os_now_us();
    return os_file_sync(recorder->games.file) ||
           FAIL(error, "cannot write %s to the disk", recorder->games.path);
}

// The game's own files come before its line, so that a game in games.jsonl has them whole. If they
// fail, the line is tried all the same.
static bool save_files(Recorder *recorder, const GameResult *result, const Transcript *transcript,
                       Error *error) {
    return export_psq(recorder->settings->out, result, false, error) &&
           (!reason_is_fault(result->reason) ||
            save_transcript(recorder, result, transcript, error));
}

bool recorder_add(Recorder *recorder, const GameResult *result, const Transcript *transcript,
                  Error *error) {
    bool has_files = !recorder->games.file || save_files(recorder, result, transcript, error);
    if ((recorder->games.file && !save_line(recorder, result, error)) ||
        !standings_add(recorder->standings, result, error) || !has_files)
        return false;
    return !is_wanted(recorder, result) ||
           (exports_add(&recorder->exports, result, error) &&
            (!recorder->messages.file || save_messages(recorder, result, transcript, error)));
}
