#include "tournaments/match/jobs.h"

#include "engine/base/program.h"
#include "engine/base/random.h"
#include "tournaments/records/folder.h"
#include "tournaments/report/report.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const MatchSettings *settings;
    Manifest *merged;
    struct Source {
        RunHeading heading;
        uint64_t schedule;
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
    merge->sources[index] = (struct Source){manifest->heading, manifest->schedule};
    bool is_new_schedule = true;
    for (int i = 0; i < index; i++)
        is_new_schedule &= merge->sources[i].schedule != manifest->schedule;
    merged->schedule_games += is_new_schedule ? manifest->schedule_games : 0;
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

// Counts all games afresh, and copies them to whatever files are open.
static bool read_games(Merge *merge, bool is_first_reading, Error *error) {
    standings_destroy(merge->standings);
    merge->standings = standings_create(merge->merged);
    if (!merge->standings)
        return FAIL(error, "out of memory");
    for (int i = 0; i < merge->settings->operand_count; i++) {
        const char *folder = merge->settings->operands[i];
        JournalEnd end;
        if (!journal_read_games(folder, &merge->sources[i].heading, take_game, merge, &end, error))
            return false;
        if (end.is_torn && is_first_reading)
            program_complain("note: the last line of %s/%s is cut short", folder, GAMES_FILE);
    }
    merge->standings->heading = merge->merged->heading;
    if (merge->standings->entrant_count == 2)
        return true;
    merge->standings->has_sprt = merge->merged->has_sprt = false;
    return !merge->settings->has_sprt || FAIL(error, "-sprt needs exactly two engines");
}

// Games are overwritten only where they are copies, made by an earlier report.
static bool check_target(const MatchSettings *settings, Error *error) {
    const char *folder = settings->out;
    for (int i = 0; i < settings->operand_count; i++)
        if (os_path_same(folder, settings->operands[i]))
            return FAIL(error, "%s is among the runs to merge: choose another -out", folder);
    if (!manifest_exists(folder) && !folder_has(folder, GAMES_FILE))
        return true;
    Manifest *manifest = manifest_create();
    bool is_report =
        manifest && manifest_read(folder, manifest, error) && manifest->options.length == 0;
    manifest_destroy(manifest);
    return is_report || FAIL(error, "%s already holds a run: choose another -out", folder);
}

static bool copy_games(Merge *merge, const char *folder, Error *error) {
    if (folder && !os_folder_make(folder, error))
        return false;
    if (!exports_open(&merge->exports, merge->settings->export_paths, error))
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
                       os_path_same(settings->out, settings->operands[0]);
    const char *target = is_in_place ? NULL : settings->out;
    bool copies =
        target || settings->export_paths[EXPORT_SGF] || settings->export_paths[EXPORT_PGN];
    return (!target || check_target(settings, error)) && read_sources(merge, error) &&
           read_games(merge, true, error) && (!copies || copy_games(merge, target, error)) &&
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
