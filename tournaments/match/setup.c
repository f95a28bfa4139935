#include "tournaments/match/setup.h"

#include "engine/base/program.h"
#include "engine/base/random.h"
#include "engine/os/clock.h"
#include "engine/os/lock.h"
#include "tournaments/match/guard.h"
#include "tournaments/records/folder.h"
#include "tournaments/records/keymap.h"

#include <string.h>
#include <time.h>

// The most that " #256" adds to a name.
enum { NAME_SUFFIX_SIZE = 8 };

static bool load_suite(RunSetup *setup, Error *error) {
    const OpeningSource *source = &setup->settings->openings;
    Suite *suite = &setup->suite;
    if (source->path)
        return suite_load(suite, source->path, source->notation, error);
    if (source->is_empty_board) {
        Game game;
        game_init_from(&game, &suite->board);
        return suite_add(suite, &game) || FAIL(error, "out of memory");
    }
    bool is_borrowed;
    if (!suite_load_built_in(suite, &is_borrowed, error))
        return false;
    if (is_borrowed)
        program_complain("note: no built-in suite is balanced for %s on %dx%d; "
                         "`fivefold-match openings` makes one",
                         rule_name(suite->board.rule), suite->board.width, suite->board.height);
    return true;
}

// Describes a new run. The engines' names come later.
static bool draft_manifest(RunSetup *setup, Error *error) {
    const MatchSettings *settings = setup->settings;
    const Position *board = &settings->board;
    Manifest *manifest = setup->manifest;
    settings_describe(&manifest->options, settings, &setup->suite, true);
    manifest->schedule = keymap_hash_text(0, text_string(&manifest->options));
    text_clear(&manifest->options);
    settings_describe(&manifest->options, settings, &setup->suite, false);
    uint64_t run =
        random_mix(keymap_hash_text(0, text_string(&manifest->options)) ^ (uint64_t)time(NULL));
    run = random_mix(random_mix(run ^ (uintptr_t)manifest) ^ (uint64_t)os_now_us());
    manifest->heading = (RunHeading){run, board->rule, board->width, board->height};
    // Shards must agree on the order of the openings, even without srand.
    bool is_seeded = settings->openings.seed != 0 || settings->shard_count > 1;
    manifest->seed = is_seeded ? (uint64_t)settings->openings.seed : run;
    manifest->has_sprt = settings->has_sprt;
    manifest->sprt = settings->sprt;
    return !manifest->options.failed || FAIL(error, "out of memory");
}

static bool is_taken(const Manifest *manifest, const char *name) {
    for (int i = 0; i < manifest->engine_count; i++)
        if (strcmp(manifest->names[i], name) == 0)
            return true;
    return false;
}

// Records tell engines apart by name, so a second "Rapfi" becomes "Rapfi #2".
static void add_name(Manifest *manifest, const char *wanted) {
    char *name = manifest->names[manifest->engine_count];
    char stem[RECORD_TEXT_SIZE - NAME_SUFFIX_SIZE];
    Text printable = {0};
    text_add_printable(&printable, wanted);
    utf8_copy(name, RECORD_TEXT_SIZE, text_string(&printable));
    utf8_copy(stem, sizeof stem, name);
    text_free(&printable);
    for (uint16_t copy = 2; is_taken(manifest, name); copy++)
        snprintf(name, RECORD_TEXT_SIZE, "%s #%u", stem, (unsigned)copy);
    manifest->engine_count++;
}

static bool meet_engines(RunSetup *setup, Error *error) {
    MatchSettings *settings = setup->settings;
    Manifest *manifest = setup->manifest;
    for (int i = 0; i < settings->engine_count; i++) {
        EngineSpec *spec = &settings->engines[i];
        bool is_named = i < manifest->engine_count;
        if (is_named)
            utf8_copy(spec->name, sizeof spec->name, manifest->names[i]);
        if (!player_introduce(spec, &settings->board, setup->stop, error))
            return false;
        if (!is_named)
            add_name(manifest, spec->name);
        utf8_copy(spec->name, sizeof spec->name, manifest->names[i]);
    }
    return !atomic_load(setup->stop) || FAIL(error, "interrupted");
}

static bool inspect_folder(RunSetup *setup, Error *error) {
    const char *folder = setup->settings->out;
    Manifest *manifest = setup->manifest;
    setup->is_resumed = folder && guard_holds_run(folder);
    if (folder && !guard_folder(setup->settings, setup->is_resumed, error))
        return false;
    if (!setup->is_resumed)
        return true;
    if (!setup->settings->resumes)
        return FAIL(error,
                    "%s already holds a run: add -resume to finish it, or choose another -out",
                    folder);
    Text given = manifest->options;
    manifest->options = (Text){0};
    bool fits = manifest_read(folder, manifest, error) && manifest_extend(manifest, &given, error);
    text_free(&given);
    return fits || FAIL(error, "cannot resume the run in %s: %s", folder, error->text);
}

bool setup_prepare(RunSetup *setup, Error *error) {
    setup->suite.board = setup->settings->board;
    setup->manifest = manifest_create();
    if (!setup->manifest)
        return FAIL(error, "out of memory");
    if (!load_suite(setup, error) || !draft_manifest(setup, error) ||
        !inspect_folder(setup, error) || !guard_outputs(setup->settings, error) ||
        !meet_engines(setup, error) ||
        !schedule_init(&setup->schedule, setup->settings, &setup->suite, setup->manifest, error))
        return false;
    setup->manifest->schedule_games = setup->schedule.game_count;
    return true;
}

void setup_free(RunSetup *setup) {
    schedule_free(&setup->schedule);
    manifest_destroy(setup->manifest);
    suite_free(&setup->suite);
}

bool setup_open_journal(const RunSetup *setup, Journal *journal, const char *name, Error *error) {
    const char *folder = setup->settings->out;
    char path[OS_PATH_SIZE];
    if (!os_folder_make(folder, error) || !folder_path(path, folder, name, error) ||
        !journal_open(journal, path, error))
        return false;
    // Another run may have begun here since the inspection.
    return (os_lock_file(journal->file) && (setup->is_resumed || !manifest_exists(folder))) ||
           FAIL(error, "%s is in use by another fivefold-match", folder);
}

void setup_advise(const RunSetup *setup, Error *error) {
    if (setup->settings->out)
        error_set(error, "%s; the same command with -resume finishes the run", error->text);
}
