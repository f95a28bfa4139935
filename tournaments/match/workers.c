#include "tournaments/match/workers.h"

#include "engine/os/thread.h"
#include "tournaments/match/progress.h"
#include "tournaments/records/folder.h"

#include <stdlib.h>
#include <time.h>

// The monitor guards all but `schedule` and `stop`.
typedef struct {
    const Schedule *schedule;
    atomic_bool *stop;
    OsMonitor *monitor;
    Store *store;
    Progress progress;
    int64_t next_game;
    bool has_failed;
    Error error; // the first failure
} Crew;

// A thread with two seats. An engine keeps its seat, and its process, while it plays on.
typedef struct {
    Crew *crew;
    int number; // from 1
    OsThread *thread;
    Player seats[2];
    Transcript transcript;
    Result result;
} Worker;

// A shard sees only part of the evidence, so it leaves the verdict to the merged report.
static bool is_decided(const Crew *crew) {
    return crew->store->standings->test.verdict != SPRT_UNDECIDED &&
           crew->schedule->settings->shard_count == 1;
}

// Needs the lock.
static void fail(Crew *crew, const Error *error) {
    if (!crew->has_failed)
        crew->error = *error;
    crew->has_failed = true;
    atomic_store(crew->stop, true);
}

static void lock_and_fail(Crew *crew, const Error *error) {
    os_monitor_lock(crew->monitor);
    fail(crew, error);
    os_monitor_unlock(crew->monitor);
}

// Needs the lock, which also covers gmtime's buffer.
static void prepare_result(const Crew *crew, const Fixture *fixture, Result *result) {
    const ResultDefaults *heading = &crew->store->standings->heading;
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

static bool take_game(Worker *worker, Fixture *fixture) {
    Crew *crew = worker->crew;
    const Standings *standings = crew->store->standings;
    bool found = false;
    os_monitor_lock(crew->monitor);
    while (!found && crew->next_game <= crew->schedule->game_count && !atomic_load(crew->stop) &&
           !is_decided(crew)) {
        *fixture = schedule_fixture(crew->schedule, crew->next_game++);
        found = schedule_is_ours(crew->schedule, fixture) &&
                !standings_has(standings, standings->heading.run, fixture->pair, fixture->game,
                               fixture->engines);
    }
    if (found)
        prepare_result(crew, fixture, &worker->result);
    os_monitor_unlock(crew->monitor);
    return found;
}

static void take_seats(Worker *worker, const Fixture *fixture, Player *players[2]) {
    const EngineSpec *engines = worker->crew->schedule->settings->engines;
    bool is_crossed = worker->seats[0].link.spec == &engines[fixture->engines[1]] ||
                      worker->seats[1].link.spec == &engines[fixture->engines[0]];
    for (int i = 0; i < 2; i++) {
        players[i] = &worker->seats[is_crossed ? 1 - i : i];
        if (players[i]->link.spec != &engines[fixture->engines[i]])
            player_leave(players[i]);
        players[i]->link.spec = &engines[fixture->engines[i]];
    }
}

static void hand_in(Worker *worker) {
    Crew *crew = worker->crew;
    const Result *result = &worker->result;
    Error error;
    os_monitor_lock(crew->monitor);
    int64_t counted = crew->store->standings->games;
    if (!store_add(crew->store, result, &worker->transcript, &error))
        fail(crew, &error);
    if (crew->store->standings->games > counted)
        progress_show(&crew->progress, result);
    if (crew->schedule->settings->stops_at_fault &&
        (result->reason == REASON_CRASH || result->reason == REASON_TIMEOUT)) {
        error_set(&error, "-fatalerror: game %lld ended in a %s", (long long)result->game,
                  reason_name(result->reason));
        fail(crew, &error);
    }
    if (is_decided(crew))
        atomic_store(crew->stop, true);
    os_monitor_unlock(crew->monitor);
}

static void play_games(Worker *worker) {
    const Schedule *schedule = worker->crew->schedule;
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
            lock_and_fail(worker->crew, &error);
    }
}

static bool open_log(Worker *worker, Error *error) {
    const char *folder = worker->crew->schedule->settings->out;
    char name[48];
    snprintf(name, sizeof name, "fivefold-match.%d.log", worker->number);
    worker->transcript.log = folder_open(folder ? folder : "", name, "a", error);
    return worker->transcript.log != NULL;
}

static void work(void *argument) {
    Worker *worker = argument;
    const Settings *settings = worker->crew->schedule->settings;
    worker->transcript.keeps_lines = settings->out || settings->logs;
    worker->transcript.keeps_messages = settings->message_path != NULL;
    for (int i = 0; i < 2; i++) {
        worker->seats[i].link.transcript = &worker->transcript;
        worker->seats[i].link.stop = worker->crew->stop;
    }
    Error error;
    if (!settings->logs || open_log(worker, &error))
        play_games(worker);
    else
        lock_and_fail(worker->crew, &error);
    for (int i = 0; i < 2; i++)
        player_leave(&worker->seats[i]);
    if (worker->transcript.log)
        fclose(worker->transcript.log);
    transcript_free(&worker->transcript);
}

static void run_workers(Crew *crew, Worker *workers, int count) {
    progress_begin(&crew->progress, crew->store->standings);
    for (int i = 0; i < count; i++) {
        workers[i].crew = crew;
        workers[i].number = i + 1;
        workers[i].thread = os_thread_start(work, &workers[i]);
        if (!workers[i].thread)
            lock_and_fail(crew, &(Error){"cannot start a thread: lower -concurrency"});
    }
    for (int i = 0; i < count; i++)
        if (workers[i].thread)
            os_thread_join(workers[i].thread);
    progress_end(&crew->progress);
}

bool workers_play(const Schedule *schedule, Store *store, atomic_bool *stop, Error *error) {
    int count = (int)schedule->settings->concurrency;
    Worker *workers = calloc((size_t)count, sizeof *workers);
    Crew crew = {.schedule = schedule,
                 .stop = stop,
                 .monitor = os_monitor_create(),
                 .store = store,
                 .next_game = 1};
    if (workers && crew.monitor)
        run_workers(&crew, workers, count);
    else
        fail(&crew, &(Error){"out of memory"});
    os_monitor_destroy(crew.monitor);
    free(workers);
    *error = crew.error;
    return !crew.has_failed;
}
