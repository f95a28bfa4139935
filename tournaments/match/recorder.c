#include "tournaments/match/recorder.h"

#include "tournaments/match/guard.h"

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

bool recorder_open(Recorder *recorder, const RunSetup *setup, Error *error) {
    const MatchSettings *settings = recorder->settings;
    const char *folder = settings->out;
    if ((folder && !setup_open_journal(setup, &recorder->games, GAMES_FILE, error)) ||
        !guard_open_exports(settings, &recorder->exports, &recorder->messages, error))
        return false;
    JournalEnd end;
    if (setup->is_resumed && !(journal_read_games(folder, &setup->manifest->heading, recover_game,
                                                  recorder, &end, error) &&
                               journal_mend(&recorder->games, &end, error)))
        return false;
    return !folder || manifest_write(folder, setup->manifest, error);
}

void recorder_close(Recorder *recorder) {
    journal_close(&recorder->games);
    journal_close(&recorder->messages);
    exports_close(&recorder->exports);
    text_free(&recorder->text);
}

static bool save_messages(Recorder *recorder, const Court *court, Error *error) {
    text_clear(&recorder->text);
    court_describe(&recorder->text, court, &court->transcript.messages);
    text_add_char(&recorder->text, '\n');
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
    return journal_sync_if_due(&recorder->games, error);
}

// The game's own files come before its line, so that a game in games.jsonl has them whole. If they
// fail, the line is tried all the same.
bool recorder_add(Recorder *recorder, const Court *court, Error *error) {
    const GameResult *result = &court->result;
    bool has_files =
        !recorder->games.file || (export_psq(recorder->settings->out, result, false, error) &&
                                  court_save_fault(court, error));
    if ((recorder->games.file && !save_line(recorder, result, error)) ||
        !standings_add(recorder->standings, result, error) || !has_files)
        return false;
    return !is_wanted(recorder, result) ||
           (exports_add(&recorder->exports, result, error) &&
            (!recorder->messages.file || save_messages(recorder, court, error)));
}
