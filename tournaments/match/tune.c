#include "tournaments/match/jobs.h"

#include "engine/base/program.h"
#include "engine/os/clock.h"
#include "tournaments/match/court.h"
#include "tournaments/match/setup.h"
#include "tournaments/referee/remarks.h"
#include "tournaments/report/report.h"
#include "tournaments/tune/outcome.h"

#include <string.h>

enum { PLUS, MINUS };

// How many pairs of like games raise the doubt, and how many values the progress line shows.
enum { PAIRS_FOR_DOUBT = 20, SHOWN_VALUES = 4, SAVE_INTERVAL_US = 30000000 };

// The venue's monitor guards all but `setup`.
typedef struct {
    Venue venue;
    const RunSetup *setup;
    Tuning *tuning;
    Journal journal;
    int64_t last_begun;
    size_t resumed_count;
    int64_t saved_us;
} Tuner;

// The engine, with one side's values after its own options.
typedef struct {
    EngineSpec spec;
    Text options; // "KEY=VALUE" for each parameter, with a zero byte after each
} Contender;

static bool dress(Contender *contender, const MatchSettings *settings, const double *values) {
    Text *options = &contender->options;
    text_clear(options);
    for (int i = 0; i < settings->spsa.count; i++) {
        text_printf(options, "%s=", settings->spsa.parameters[i].name);
        parameter_write_value(options, &settings->spsa.parameters[i], values[i]);
        text_add_bytes(options, "", 1);
    }
    if (options->failed)
        return false;
    EngineSpec *spec = &contender->spec;
    spec->option_count = settings->engines[0].option_count;
    for (size_t at = 0; at < options->length; at += strlen(options->data + at) + 1)
        spec->options[spec->option_count++] = options->data + at;
    return true;
}

// Returns its number, or 0 when there is no more to do.
static int64_t take_iteration(Tuner *tuner, Contender contenders[2]) {
    const MatchSettings *settings = tuner->setup->settings;
    os_monitor_lock(tuner->venue.monitor);
    int64_t number = ++tuner->last_begun;
    while (tuning_has(tuner->tuning, number))
        number = ++tuner->last_begun;
    if (number <= settings->spsa.iterations) {
        double values[2][MAX_PARAMETERS];
        spsa_perturb(&settings->spsa, number, tuner->tuning->values, values[PLUS], values[MINUS]);
        if (!dress(&contenders[PLUS], settings, values[PLUS]) ||
            !dress(&contenders[MINUS], settings, values[MINUS]))
            venue_fail(&tuner->venue, &(Error){"out of memory"});
    }
    os_monitor_unlock(tuner->venue.monitor);
    return number > settings->spsa.iterations || atomic_load(tuner->venue.stop) ? 0 : number;
}

// Games under a value that the engine has refused would tune noise.
static bool check_complaints(const Spsa *spsa, const Notes *warnings, Error *error) {
    for (int i = 0; i < warnings->count; i++) {
        const char *complaint = strstr(warnings->lines[i], ": ");
        for (const TunedParameter *p = spsa->parameters;
             complaint && p < spsa->parameters + spsa->count; p++)
            if (remark_mentions(complaint, p->name, strlen(p->name)))
                return FAIL(error, "the engine does not take -param %s as it is%s", p->name,
                            complaint);
    }
    return true;
}

// Returns whether the game counts.
static bool review_game(Tuner *tuner, const Court *court) {
    const GameResult *result = &court->result;
    Error error;
    os_monitor_lock(tuner->venue.monitor);
    if (!check_complaints(tuner->tuning->spsa, &result->warnings, &error) ||
        !court_save_fault(court, &error))
        venue_fail(&tuner->venue, &error);
    if (reason_is_fault(result->reason)) {
        error_set(&error, "a game was lost by a fault: %s", reason_name(result->reason));
        venue_warn(&tuner->venue, error.text);
    }
    court_check_fatal_error(court);
    bool counts = !tuner->venue.has_failed;
    os_monitor_unlock(tuner->venue.monitor);
    return counts;
}

static bool play_pair(Tuner *tuner, Court *court, const Contender contenders[2],
                      Iteration *iteration) {
    GameResult *result = &court->result;
    const Position *board = &tuner->setup->settings->board;
    uint64_t keys[2];
    for (int first = PLUS; first <= MINUS; first++) {
        result->game = 2 * iteration->number - 1 + first;
        record_init(&result->record, board->rule, board->width, board->height);
        schedule_open(&tuner->setup->schedule, iteration->number - 1, &result->record.game);
        const EngineSpec *const engines[] = {&contenders[first].spec, &contenders[!first].spec};
        if (!court_play(court, engines) || !review_game(tuner, court))
            return false;
        bool plus_is_black = strcmp(result->record.players[BLACK], contenders[PLUS].spec.name) == 0;
        iteration->lead += result_half_points(result, plus_is_black ? BLACK : WHITE) - 1;
        iteration->faults += reason_is_fault(result->reason);
        notes_add_all(&iteration->warnings, &result->warnings);
        keys[first] = result_moves_key(result, result->record.game.move_count);
    }
    iteration->is_alike = keys[PLUS] == keys[MINUS];
    return true;
}

static void show_progress(Tuner *tuner) {
    const Tuning *tuning = tuner->tuning;
    const Spsa *spsa = tuning->spsa;
    int64_t done = (int64_t)tuning->finished.count;
    Text line = {0};
    text_printf(&line, "Iteration %lld/%lld", (long long)done, (long long)spsa->iterations);
    table_write_time_left(&line, spsa->iterations - done, done - (int64_t)tuner->resumed_count,
                          progress_seconds(&tuner->venue.progress));
    for (int i = 0; i < spsa->count && i < SHOWN_VALUES; i++) {
        text_add(&line, "  ");
        text_add_printable(&line, spsa->parameters[i].name);
        text_printf(&line, " %.5g", tuning->values[i]);
    }
    progress_update(&tuner->venue.progress, "%s%s", text_string(&line),
                    spsa->count > SHOWN_VALUES ? "  ..." : "");
    fflush(stdout);
    text_free(&line);
}

static bool save_outcome(Tuner *tuner, Error *error) {
    const MatchSettings *settings = tuner->setup->settings;
    tuner->saved_us = os_now_us();
    return !settings->out ||
           outcome_save(settings->out, tuner->tuning, settings->engines[0].name, error);
}

static bool record(Tuner *tuner, const Iteration *iteration, Error *error) {
    Journal *journal = &tuner->journal;
    Text line = {0};
    bool recorded = tuning_add(tuner->tuning, iteration, &line, error) &&
                    (!journal->file ||
                     (journal_add(journal, &line, error) && journal_sync_if_due(journal, error)));
    text_free(&line);
    return recorded &&
           (os_now_us() - tuner->saved_us < SAVE_INTERVAL_US || save_outcome(tuner, error));
}

static void hand_in(Tuner *tuner, const Iteration *iteration) {
    const Tuning *tuning = tuner->tuning;
    Error error;
    os_monitor_lock(tuner->venue.monitor);
    if (!tuner->venue.has_failed && !record(tuner, iteration, &error))
        venue_fail(&tuner->venue, &error);
    if (tuning->alike_pairs == PAIRS_FOR_DOUBT && tuning->finished.count == PAIRS_FOR_DOUBT)
        venue_warn(&tuner->venue, tuning_warnings(tuning).lines[0]);
    show_progress(tuner);
    os_monitor_unlock(tuner->venue.monitor);
}

static void play_iterations(Court *court, void *context) {
    Tuner *tuner = context;
    const EngineSpec *engine = &tuner->setup->settings->engines[0];
    Contender contenders[2] = {{.spec = *engine}, {.spec = *engine}};
    utf8_copy(contenders[PLUS].spec.name, RECORD_TEXT_SIZE, "plus");
    utf8_copy(contenders[MINUS].spec.name, RECORD_TEXT_SIZE, "minus");
    for (int64_t number; (number = take_iteration(tuner, contenders)) != 0;) {
        Iteration iteration = {.number = number};
        if (play_pair(tuner, court, contenders, &iteration))
            hand_in(tuner, &iteration);
    }
    court_leave(court);
    text_free(&contenders[PLUS].options);
    text_free(&contenders[MINUS].options);
}

static bool open_folder(Tuner *tuner, Error *error) {
    const RunSetup *setup = tuner->setup;
    const char *folder = setup->settings->out;
    JournalEnd end;
    if (!setup_open_journal(setup, &tuner->journal, ITERATIONS_FILE, error) ||
        !journal_read(folder, ITERATIONS_FILE, tuning_read_line, tuner->tuning, &end, error) ||
        !journal_mend(&tuner->journal, &end, error) ||
        !manifest_write(folder, setup->manifest, error))
        return false;
    tuner->resumed_count = tuner->tuning->finished.count;
    if (setup->is_resumed)
        program_complain("resuming after %lld of %lld iterations", (long long)tuner->resumed_count,
                         (long long)setup->settings->spsa.iterations);
    return true;
}

static bool conclude(Tuner *tuner, Error *error) {
    const char *folder = tuner->setup->settings->out;
    Notes warnings = tuning_warnings(tuner->tuning);
    Text text = {0};
    outcome_write_table(&text, tuner->tuning);
    table_write_warnings(&text, &warnings);
    fputs(text_string(&text), stdout);
    text_free(&text);
    if (!save_outcome(tuner, error))
        return false;
    if (folder)
        printf("Values: %s/" TUNED_FILE "\nPlots: %s/" PAGE_FILE "\n", folder, folder);
    return true;
}

static bool tune(Tuner *tuner, Error *error) {
    const MatchSettings *settings = tuner->setup->settings;
    if (settings->out && !open_folder(tuner, error))
        return false;
    tuner->saved_us = os_now_us();
    tuner->venue.progress = progress_start(stdout);
    bool played = venue_run(&tuner->venue, play_iterations, tuner, error);
    Error later;
    // The command that corrects a refused parameter must not find a run in its way.
    char path[OS_PATH_SIZE];
    if (!played && settings->out && tuner->tuning->finished.count == 0 &&
        !folder_has(settings->out, "faults") && os_path_join(path, settings->out, MANIFEST_FILE))
        os_path_remove(path);
    if (tuner->tuning->finished.count > 0 && !conclude(tuner, played ? error : &later))
        return false;
    if (!played || (int64_t)tuner->tuning->finished.count == settings->spsa.iterations)
        return played;
    error_set(error, "interrupted");
    setup_advise(tuner->setup, error);
    return false;
}

bool job_tune(MatchSettings *settings, atomic_bool *stop, Error *error) {
    RunSetup setup = {.settings = settings, .stop = stop};
    Tuner tuner = {.venue = {.settings = settings, .stop = stop},
                   .setup = &setup,
                   .tuning = tuning_create(&settings->spsa)};
    bool done = tuner.tuning ? setup_prepare(&setup, error) : FAIL(error, "out of memory");
    if (done) {
        settings->spsa.seed = setup.manifest->seed;
        done = tune(&tuner, error);
    }
    journal_close(&tuner.journal);
    tuning_destroy(tuner.tuning);
    setup_free(&setup);
    return done;
}
