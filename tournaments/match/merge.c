#include "tournaments/match/jobs.h"

#include "engine/base/numbers.h"
#include "engine/base/program.h"
#include "engine/base/random.h"
#include "tournaments/match/guard.h"
#include "tournaments/records/import.h"
#include "tournaments/report/report.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const MatchSettings *settings;
    Manifest *merged;
    struct Source {
        RunHeading heading;
        uint64_t schedule;
        int64_t schedule_games;
        bool is_psq;
    } * sources;
    bool knows_board; // `merged` has the rule and size that all games must share
    Standings *standings;
    FILE *games; // the merged games.jsonl, when that is being written
    Exports exports;
    Text line;
} Merge;

bool job_conclude(Standings *standings, const char *folder, Error *error) {
    Text text = {0};
    bool written = table_write(&text, standings, error);
    fputs(text_string(&text), stdout);
    text_free(&text);
    if (!written || (folder && !report_save(folder, standings, error)))
        return false;
    if (folder)
        printf("Report: %s/report.html\n", folder);
    return true;
}

static bool check_board(Merge *merge, RunHeading board, Error *error) {
    RunHeading *shared = &merge->merged->heading;
    if (merge->settings->has_rule && board.rule != merge->settings->board.rule)
        return FAIL(error, "its rule is %s, not that of -rule", rule_name(board.rule));
    if (!merge->knows_board)
        *shared = board;
    merge->knows_board = true;
    return (board.rule == shared->rule && board.width == shared->width &&
            board.height == shared->height) ||
           FAIL(error, "%s on %dx%d cannot be rated together with %s on %dx%d",
                rule_name(board.rule), board.width, board.height, rule_name(shared->rule),
                shared->width, shared->height);
}

// A folder without a manifest is taken to be a run of its own.
static bool read_source(Merge *merge, int index, Manifest *manifest, Error *error) {
    char **folders = merge->settings->operands;
    Manifest *merged = merge->merged;
    int first = 0;
    while (first < index && !os_path_same(folders[first], folders[index]))
        first++;
    manifest->heading.run = random_mix((uint64_t)first + 1);
    if (manifest_exists(folders[index])) {
        if (!manifest_read(folders[index], manifest, error))
            return false;
        if (!check_board(merge, manifest->heading, error))
            return FAIL(error, "%s: %s", folders[index], error->text);
    }
    merge->sources[index] =
        (struct Source){manifest->heading, manifest->schedule, manifest->schedule_games,
                        import_is_needed(folders[index])};
    // Of the shards of one schedule, some may have been extended and others not yet.
    int64_t counted = 0;
    for (int i = 0; i < index; i++)
        if (merge->sources[i].schedule == manifest->schedule)
            counted = max_int64(counted, merge->sources[i].schedule_games);
    merged->schedule_games += max_int64(manifest->schedule_games - counted, 0);
    notes_add_all(&merged->warnings, &manifest->warnings);
    if (index == 0) {
        merged->schedule = manifest->schedule;
        merged->has_sprt = manifest->has_sprt;
        merged->sprt = manifest->sprt;
        merged->engine_count = manifest->engine_count;
        memcpy(merged->names, manifest->names, sizeof merged->names);
    }
    return true;
}

static bool read_sources(Merge *merge, Error *error) {
    for (int i = 0; i < merge->settings->operand_count; i++) {
        Manifest *manifest = manifest_create();
        bool read =
            manifest ? read_source(merge, i, manifest, error) : FAIL(error, "out of memory");
        manifest_destroy(manifest);
        if (!read)
            return false;
    }
    if (merge->settings->has_sprt) {
        merge->merged->has_sprt = true;
        merge->merged->sprt = merge->settings->sprt;
    }
    return true;
}

static bool take_game(const GameResult *result, void *context, Error *error) {
    Merge *merge = context;
    const Position *board = &result->record.game.start;
    int64_t counted = merge->standings->games;
    if (!check_board(merge, (RunHeading){result->run, board->rule, board->width, board->height},
                     error) ||
        !standings_add(merge->standings, result, error))
        return false;
    if (merge->standings->games == counted)
        return true;
    if (merge->games) {
        text_clear(&merge->line);
        result_write(&merge->line, result);
        if (merge->line.failed)
            return FAIL(error, "out of memory");
        fputs(merge->line.data, merge->games);
    }
    return exports_add(&merge->exports, result, error);
}

static bool read_folder(Merge *merge, int index, bool is_first_reading, Error *error) {
    const char *folder = merge->settings->operands[index];
    if (merge->sources[index].is_psq)
        return import_read_games(folder, merge->settings->board.rule, take_game, merge,
                                 &merge->merged->warnings, error);
    if (os_path_kind(folder) == OS_FILE)
        return FAIL(error, "%s is a file: report takes the folders that hold games", folder);
    if (os_path_kind(folder) == OS_FOLDER && !folder_has(folder, GAMES_FILE))
        return FAIL(error, "%s holds neither %s nor psq files", folder, GAMES_FILE);
    JournalEnd end;
    if (!journal_read_games(folder, &merge->sources[index].heading, take_game, merge, &end, error))
        return false;
    if (end.is_torn && is_first_reading)
        program_complain("note: the last line of %s/%s is cut short", folder, GAMES_FILE);
    return true;
}

// Counts all games afresh, and copies them to whatever files are open.
static bool read_games(Merge *merge, bool is_first_reading, Error *error) {
    standings_destroy(merge->standings);
    merge->standings = standings_create(merge->merged);
    if (!merge->standings)
        return FAIL(error, "out of memory");
    for (int i = 0; i < merge->settings->operand_count; i++)
        if (!read_folder(merge, i, is_first_reading, error))
            return false;
    notes_add_all(&merge->standings->warnings, &merge->merged->warnings);
    merge->standings->heading = merge->merged->heading;
    if (merge->standings->entrant_count == 2)
        return true;
    merge->standings->has_sprt = merge->merged->has_sprt = false;
    return !merge->settings->has_sprt || FAIL(error, "-sprt needs exactly two engines");
}

typedef struct {
    const Standings *standings;
    int64_t count;
} MissingGames;

static bool count_missing(const GameResult *result, void *context, Error *error) {
    (void)error;
    MissingGames *missing = context;
    missing->count += !standings_holds(missing->standings, result);
    return true;
}

// An earlier merge is replaced only by one that has all its games.
static bool check_earlier_merge(const Merge *merge, Manifest *manifest, Error *error) {
    const char *folder = merge->settings->out;
    if (!manifest_exists(folder) || !manifest_read(folder, manifest, error) ||
        manifest->options.length > 0)
        return FAIL(error, "%s already holds a run: choose another -out", folder);
    MissingGames missing = {merge->standings, 0};
    if (folder_has(folder, GAMES_FILE) &&
        !journal_read_games(folder, &manifest->heading, count_missing, &missing, NULL, error))
        return false;
    return missing.count == 0 || FAIL(error,
                                      "%s holds an earlier merge, and %lld of its games would be "
                                      "lost: choose another -out",
                                      folder, (long long)missing.count);
}

static bool check_target(const Merge *merge, Error *error) {
    const MatchSettings *settings = merge->settings;
    const char *folder = settings->out;
    for (int i = 0; i < settings->operand_count; i++)
        if (os_path_same(folder, settings->operands[i]))
            return FAIL(error, "%s is among the runs to merge: choose another -out", folder);
    // Its games.jsonl would hide them from later reports.
    if (import_is_needed(folder))
        return FAIL(error, "%s holds psq files: choose another -out", folder);
    if (!guard_holds_run(folder))
        return guard_folder(settings, false, error);
    Manifest *manifest = manifest_create();
    bool is_safe =
        manifest ? check_earlier_merge(merge, manifest, error) : FAIL(error, "out of memory");
    manifest_destroy(manifest);
    return is_safe && guard_folder(settings, true, error);
}

static bool copy_games(Merge *merge, const char *folder, Error *error) {
    if (folder && !os_folder_make(folder, error))
        return false;
    if (!guard_open_exports(merge->settings, &merge->exports, NULL, error))
        return false;
    if (!folder)
        return read_games(merge, false, error);
    if (!manifest_write(folder, merge->merged, error))
        return false;
    merge->games = folder_open(folder, GAMES_FILE, "w", error);
    if (!merge->games)
        return false;
    bool copied = read_games(merge, false, error);
    return folder_close(merge->games, folder, GAMES_FILE, copied ? error : NULL) && copied;
}

// All is read once before anything is written, so that bad input changes nothing.
static bool merge_runs(Merge *merge, Error *error) {
    const MatchSettings *settings = merge->settings;
    bool is_in_place = settings->out && settings->operand_count == 1 &&
                       os_path_same(settings->out, settings->operands[0]) &&
                       !import_is_needed(settings->out);
    const char *target = is_in_place ? NULL : settings->out;
    bool copies =
        target || settings->export_paths[EXPORT_SGF] || settings->export_paths[EXPORT_PGN];
    return guard_outputs(settings, error) && read_sources(merge, error) &&
           read_games(merge, true, error) && (!target || check_target(merge, error)) &&
           (!is_in_place || guard_folder(settings, true, error)) &&
           (!copies || copy_games(merge, target, error)) &&
           job_conclude(merge->standings, settings->out, error);
}

bool job_report(MatchSettings *settings, atomic_bool *stop, Error *error) {
    (void)stop;
    Merge merge = {.settings = settings,
                   .merged = manifest_create(),
                   .sources = calloc((size_t)settings->operand_count, sizeof *merge.sources)};
    bool done =
        merge.merged && merge.sources ? merge_runs(&merge, error) : FAIL(error, "out of memory");
    exports_close(&merge.exports);
    text_free(&merge.line);
    standings_destroy(merge.standings);
    manifest_destroy(merge.merged);
    free(merge.sources);
    return done;
}
