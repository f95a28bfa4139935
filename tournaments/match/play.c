#include "tournaments/match/jobs.h"

#include "engine/base/program.h"
#include "engine/base/random.h"
#include "engine/os/clock.h"
#include "tournaments/match/workers.h"

#include <string.h>
#include <time.h>

// The most that " #256" adds to a name.
enum { NAME_SUFFIX_SIZE = 8 };

typedef struct {
    MatchSettings *settings;
    atomic_bool *stop;
    Suite suite;
    Manifest *manifest;
    bool is_resumed;
    Schedule schedule;
    Recorder recorder;
} Tournament;

static bool load_suite(Tournament *tournament, Error *error) {
    const OpeningSource *source = &tournament->settings->openings;
    Suite *suite = &tournament->suite;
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

static uint64_t hash_text(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++)
        hash = random_mix(hash + (unsigned char)*text);
    return hash;
}

// Describes a new run. The engines' names come later.
static bool draft_manifest(Tournament *tournament, Error *error) {
    const MatchSettings *settings = tournament->settings;
    const Position *board = &settings->board;
    Manifest *manifest = tournament->manifest;
    settings_describe(&manifest->options, settings, &tournament->suite, true);
    manifest->schedule = hash_text(text_string(&manifest->options));
    text_clear(&manifest->options);
    settings_describe(&manifest->options, settings, &tournament->suite, false);
    uint64_t run = random_mix(hash_text(text_string(&manifest->options)) ^ (uint64_t)time(NULL));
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

static bool meet_engines(Tournament *tournament, Error *error) {
    MatchSettings *settings = tournament->settings;
    Manifest *manifest = tournament->manifest;
    for (int i = 0; i < settings->engine_count; i++) {
        EngineSpec *spec = &settings->engines[i];
        if (tournament->is_resumed)
            utf8_copy(spec->name, sizeof spec->name, manifest->names[i]);
        if (!player_introduce(spec, &settings->board, tournament->stop, error))
            return false;
        if (!tournament->is_resumed)
            add_name(manifest, spec->name);
        utf8_copy(spec->name, sizeof spec->name, manifest->names[i]);
    }
    return !atomic_load(tournament->stop) || FAIL(error, "interrupted");
}

// No file is touched until the openings and the engines have been found good.
static bool prepare(Tournament *tournament, Error *error) {
    Manifest *manifest = tournament->manifest;
    Schedule *schedule = &tournament->schedule;
    if (!load_suite(tournament, error) || !draft_manifest(tournament, error) ||
        !recorder_inspect(tournament->settings, manifest, &tournament->is_resumed, error) ||
        !meet_engines(tournament, error))
        return false;
    Standings *standings = standings_create(manifest);
    tournament->recorder.standings = standings;
    if (!standings ||
        !schedule_init(schedule, tournament->settings, &tournament->suite, manifest->seed))
        return FAIL(error, "out of memory");
    manifest->schedule_games = schedule->game_count;
    standings->planned_games = schedule_our_count(schedule);
    return recorder_open(&tournament->recorder, manifest, tournament->is_resumed, error);
}

static bool play(Tournament *tournament, Error *error) {
    const MatchSettings *settings = tournament->settings;
    Standings *standings = tournament->recorder.standings;
    if (tournament->is_resumed)
        program_complain("resuming after %lld of %lld games", (long long)standings->games,
                         (long long)standings->planned_games);
    bool played =
        workers_play(&tournament->schedule, &tournament->recorder, tournament->stop, error);
    bool is_decided = standings->test.verdict != SPRT_UNDECIDED && settings->shard_count == 1;
    if (played && !is_decided && standings->games < standings->planned_games)
        played = FAIL(error, "interrupted");
    Error later;
    if (!job_conclude(standings, settings->out, played ? error : &later))
        played = false;
    if (!played && settings->out)
        error_set(error, "%s; the same command with -resume finishes the run", error->text);
    return played;
}

bool job_play(MatchSettings *settings, atomic_bool *stop, Error *error) {
    Tournament tournament = {.settings = settings,
                             .stop = stop,
                             .suite = {.board = settings->board},
                             .manifest = manifest_create(),
                             .recorder = {.settings = settings}};
    bool done = tournament.manifest ? prepare(&tournament, error) && play(&tournament, error)
                                    : FAIL(error, "out of memory");
    recorder_close(&tournament.recorder);
    standings_destroy(tournament.recorder.standings);
    schedule_free(&tournament.schedule);
    manifest_destroy(tournament.manifest);
    suite_free(&tournament.suite);
    return done;
}
