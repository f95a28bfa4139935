#include "tournaments/match/workers.h"

#include "tournaments/match/ticker.h"

#include <time.h>

// The venue's monitor guards all but `schedule`.
typedef struct {
    Venue venue;
    const Schedule *schedule;
    ScheduleCursor cursor;
    Recorder *recorder;
    Ticker ticker;
} Runner;

// A shard sees only part of the evidence, so it leaves the verdict to the merged report.
static bool is_decided(const Runner *runner) {
    return runner->recorder->standings->test.verdict != SPRT_UNDECIDED &&
           runner->schedule->settings->shard_count == 1;
}

// Needs the lock, which also covers gmtime's buffer.
static void prepare_result(const Runner *runner, const Fixture *fixture, GameResult *result) {
    const RunHeading *heading = &runner->recorder->standings->heading;
    Record *record = &result->record;
    result->run = heading->run;
    result->game = fixture->game;
    result->pair = fixture->pair;
    record_init(record, heading->rule, heading->width, heading->height);
    snprintf(record->round, sizeof record->round, "%lld", (long long)fixture->round);
    schedule_open(runner->schedule, fixture->opening, &record->game);
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    if (date)
        strftime(record->date, sizeof record->date, "%Y-%m-%d", date);
}

static bool take_game(Runner *runner, Fixture *fixture, GameResult *result) {
    const Standings *standings = runner->recorder->standings;
    bool found = false;
    os_monitor_lock(runner->venue.monitor);
    while (!found && !atomic_load(runner->venue.stop) && !is_decided(runner) &&
           schedule_next(runner->schedule, &runner->cursor, fixture))
        found = !standings_has(standings, standings->heading.run, fixture->pair, fixture->game,
                               fixture->engines);
    if (found)
        prepare_result(runner, fixture, result);
    os_monitor_unlock(runner->venue.monitor);
    return found;
}

static void hand_in(Runner *runner, const Court *court) {
    const Standings *standings = runner->recorder->standings;
    Error error;
    os_monitor_lock(runner->venue.monitor);
    int64_t counted = standings->games;
    if (!recorder_add(runner->recorder, court, &error))
        venue_fail(&runner->venue, &error);
    if (standings->duplicate_games > 0)
        venue_warn(&runner->venue,
                   "games are repeating move for move, and repeats count toward no Elo or SPRT");
    if (standings->games > counted)
        ticker_show(&runner->ticker, &court->result);
    court_check_fatal_error(court);
    if (is_decided(runner))
        atomic_store(runner->venue.stop, true);
    os_monitor_unlock(runner->venue.monitor);
}

static void play_games(Court *court, void *context) {
    Runner *runner = context;
    const EngineSpec *specs = runner->schedule->settings->engines;
    for (Fixture fixture; take_game(runner, &fixture, &court->result);) {
        const EngineSpec *const engines[] = {&specs[fixture.engines[0]],
                                             &specs[fixture.engines[1]]};
        if (court_play(court, engines))
            hand_in(runner, court);
    }
}

bool workers_play(const Schedule *schedule, Recorder *recorder, atomic_bool *stop, Error *error) {
    Runner runner = {
        .venue = {.settings = schedule->settings, .stop = stop, .progress = progress_start(stdout)},
        .schedule = schedule,
        .recorder = recorder};
    runner.ticker = ticker_begin(recorder->standings, &runner.venue.progress);
    bool played = venue_run(&runner.venue, play_games, &runner, error);
    ticker_end(&runner.ticker);
    return played;
}
