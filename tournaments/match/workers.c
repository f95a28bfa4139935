#include "tournaments/match/workers.h"

#include "engine/base/parallel.h"
#include "engine/base/program.h"
#include "engine/os/thread.h"
#include "tournaments/match/ticker.h"
#include "tournaments/records/folder.h"

#include <time.h>

// The monitor guards all but `schedule` and `stop`.
typedef struct {
    const Schedule *schedule;
    atomic_bool *stop;
    OsMonitor *monitor;
    Recorder *recorder;
    Ticker ticker;
    int64_t next_game;
    bool has_failed;
    Error error; // the first failure
} Runner;

// A thread with two seats. An engine keeps its seat, and its process, while it plays on.
typedef struct {
    Runner *runner;
    int number; // from 1
    Player seats[2];
    Transcript transcript;
    GameResult result;
} GameWorker;

// A shard sees only part of the evidence, so it leaves the verdict to the merged report.
static bool is_decided(const Runner *runner) {
    return runner->recorder->standings->test.verdict != SPRT_UNDECIDED &&
           runner->schedule->settings->shard_count == 1;
}

// Needs the lock.
static void fail(Runner *runner, const Error *error) {
    if (!runner->has_failed)
        runner->error = *error;
    runner->has_failed = true;
    atomic_store(runner->stop, true);
}

static void lock_and_fail(Runner *runner, const Error *error) {
    os_monitor_lock(runner->monitor);
    fail(runner, error);
    os_monitor_unlock(runner->monitor);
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
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    if (date)
        strftime(record->date, sizeof record->date, "%Y-%m-%d", date);
}

static bool take_game(GameWorker *worker, Fixture *fixture) {
    Runner *runner = worker->runner;
    const Standings *standings = runner->recorder->standings;
    bool found = false;
    os_monitor_lock(runner->monitor);
    while (!found && runner->next_game <= runner->schedule->game_count &&
           !atomic_load(runner->stop) && !is_decided(runner)) {
        *fixture = schedule_fixture(runner->schedule, runner->next_game++);
        found = schedule_is_ours(runner->schedule, fixture) &&
                !standings_has(standings, standings->heading.run, fixture->pair, fixture->game,
                               fixture->engines);
    }
    if (found)
        prepare_result(runner, fixture, &worker->result);
    os_monitor_unlock(runner->monitor);
    return found;
}

static void take_seats(GameWorker *worker, const Fixture *fixture, Player *players[2]) {
    const EngineSpec *engines = worker->runner->schedule->settings->engines;
    bool is_crossed = worker->seats[0].link.spec == &engines[fixture->engines[1]] ||
                      worker->seats[1].link.spec == &engines[fixture->engines[0]];
    for (int i = 0; i < 2; i++) {
        players[i] = &worker->seats[is_crossed ? 1 - i : i];
        if (players[i]->link.spec != &engines[fixture->engines[i]])
            player_leave(players[i]);
        players[i]->link.spec = &engines[fixture->engines[i]];
    }
}

static void hand_in(GameWorker *worker) {
    Runner *runner = worker->runner;
    const GameResult *result = &worker->result;
    Error error;
    os_monitor_lock(runner->monitor);
    int64_t counted = runner->recorder->standings->games;
    if (!recorder_add(runner->recorder, result, &worker->transcript, &error))
        fail(runner, &error);
    if (runner->recorder->standings->games > counted)
        ticker_show(&runner->ticker, result);
    if (runner->schedule->settings->stops_at_fault &&
        (result->reason == REASON_CRASH || result->reason == REASON_TIMEOUT)) {
        error_set(&error, "-fatalerror: game %lld ended in a %s", (long long)result->game,
                  reason_name(result->reason));
        fail(runner, &error);
    }
    if (is_decided(runner))
        atomic_store(runner->stop, true);
    os_monitor_unlock(runner->monitor);
}

static void play_games(GameWorker *worker) {
    const Schedule *schedule = worker->runner->schedule;
    for (Fixture fixture; take_game(worker, &fixture);) {
        Player *players[2];
        Error error;
        take_seats(worker, &fixture, players);
        transcript_clear(&worker->transcript);
        if (worker->transcript.log)
            fprintf(worker->transcript.log, "Game %lld\n", (long long)fixture.game);
        schedule_open(schedule, &fixture, &worker->result.record.game);
        GameEnd end = referee_play(players, &schedule->settings->terms, &worker->result, &error);
        if (end == GAME_FINISHED)
            hand_in(worker);
        else if (end == GAME_UNSTARTED)
            lock_and_fail(worker->runner, &error);
    }
}

static bool open_log(GameWorker *worker, Error *error) {
    const char *folder = worker->runner->schedule->settings->out;
    char name[48];
    snprintf(name, sizeof name, "fivefold-match.%d.log", worker->number);
    worker->transcript.log = folder_open(folder ? folder : "", name, "a", error);
    return worker->transcript.log != NULL;
}

static void work(void *context, int index) {
    GameWorker *worker = &(GameWorker){.runner = context, .number = index + 1};
    const MatchSettings *settings = worker->runner->schedule->settings;
    worker->transcript.keeps_lines = settings->out || settings->logs;
    worker->transcript.keeps_messages = settings->message_path != NULL;
    for (int i = 0; i < 2; i++) {
        worker->seats[i].link.transcript = &worker->transcript;
        worker->seats[i].link.stop = worker->runner->stop;
    }
    Error error;
    if (!settings->logs || open_log(worker, &error))
        play_games(worker);
    else
        lock_and_fail(worker->runner, &error);
    for (int i = 0; i < 2; i++)
        player_leave(&worker->seats[i]);
    if (worker->transcript.log)
        fclose(worker->transcript.log);
    transcript_free(&worker->transcript);
}

bool workers_play(const Schedule *schedule, Recorder *recorder, atomic_bool *stop, Error *error) {
    Runner runner = {.schedule = schedule,
                     .stop = stop,
                     .monitor = os_monitor_create(),
                     .recorder = recorder,
                     .next_game = 1};
    if (!runner.monitor)
        return FAIL(error, "out of memory");
    runner.ticker = ticker_begin(recorder->standings);
    int threads = parallel_for((int)schedule->settings->concurrency, work, &runner);
    ticker_end(&runner.ticker);
    if (threads < schedule->settings->concurrency)
        program_complain("note: the system allowed only %d games at a time", threads);
    os_monitor_destroy(runner.monitor);
    *error = runner.error;
    return !runner.has_failed;
}
