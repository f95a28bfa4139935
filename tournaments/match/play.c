#include "tournaments/match/jobs.h"

#include "engine/base/program.h"
#include "tournaments/match/workers.h"

// Adjudication would pass such an engine by in silence.
static void warn_of_missing_scores(const MatchSettings *settings, Standings *standings) {
    const Adjudication *rules = &settings->terms.adjudication;
    for (int i = 0; i < standings->entrant_count && rules->resign.count + rules->draw.count > 0;
         i++)
        if (standings->entrants[i].moves > 0 && !standings->entrants[i].has_scores)
            notes_add(&standings->warnings,
                      "%s gave no scores, so -resign and -draw did not apply to it",
                      standings->entrants[i].name);
}

static bool play(const RunSetup *setup, Recorder *recorder, Error *error) {
    const MatchSettings *settings = setup->settings;
    Standings *standings = recorder->standings;
    standings->planned_games = schedule_our_count(&setup->schedule);
    if (!recorder_open(recorder, setup, error))
        return false;
    if (setup->is_resumed)
        program_complain("resuming after %lld of %lld games", (long long)standings->games,
                         (long long)standings->planned_games);
    bool played = workers_play(&setup->schedule, recorder, setup->stop, error);
    bool is_decided = standings->test.verdict != SPRT_UNDECIDED && settings->shard_count == 1;
    if (played && !is_decided && standings->games < standings->planned_games)
        played = FAIL(error, "interrupted");
    warn_of_missing_scores(settings, standings);
    Error later;
    if (!job_conclude(standings, settings->out, played ? error : &later))
        played = false;
    if (!played)
        setup_advise(setup, error);
    return played;
}

bool job_play(MatchSettings *settings, atomic_bool *stop, Error *error) {
    RunSetup setup = {.settings = settings, .stop = stop};
    Recorder recorder = {.settings = settings};
    bool done = setup_prepare(&setup, error);
    if (done) {
        recorder.standings = standings_create(setup.manifest);
        done = recorder.standings ? play(&setup, &recorder, error) : FAIL(error, "out of memory");
    }
    recorder_close(&recorder);
    standings_destroy(recorder.standings);
    setup_free(&setup);
    return done;
}
