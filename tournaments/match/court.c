#include "tournaments/match/court.h"

#include "engine/base/parallel.h"
#include "engine/base/program.h"
#include "tournaments/records/folder.h"

// An engine that words its complaint anew in each game must not bury the results.
enum { MAX_WARNINGS_SAID = 100 };

typedef struct {
    Venue *venue;
    void (*play)(Court *court, void *context);
    void *context;
} CourtOrder;

void venue_fail(Venue *venue, const Error *error) {
    if (!venue->has_failed)
        venue->error = *error;
    venue->has_failed = true;
    atomic_store(venue->stop, true);
}

static void lock_and_fail(Venue *venue, const Error *error) {
    os_monitor_lock(venue->monitor);
    venue_fail(venue, error);
    os_monitor_unlock(venue->monitor);
}

void venue_warn(Venue *venue, const char *warning) {
    uint64_t key = keymap_hash_text(0, warning);
    if (keymap_get(&venue->said, key) || venue->said.count == MAX_WARNINGS_SAID)
        return;
    keymap_set(&venue->said, key, 1);
    progress_clear(&venue->progress);
    program_complain("warning: %s", warning);
}

static void hear_warning(void *context, const char *warning) {
    Court *court = context;
    notes_add(&court->result.warnings, "%s", warning);
    os_monitor_lock(court->venue->monitor);
    venue_warn(court->venue, warning);
    os_monitor_unlock(court->venue->monitor);
}

void court_check_fatal_error(const Court *court) {
    const GameResult *result = &court->result;
    if (!court->venue->settings->stops_at_fault ||
        (result->reason != REASON_CRASH && result->reason != REASON_TIMEOUT))
        return;
    Error error;
    error_set(&error, "-fatalerror: game %lld ended in a %s", (long long)result->game,
              reason_name(result->reason));
    venue_fail(court->venue, &error);
}

static void take_seats(Court *court, const EngineSpec *const engines[2], Player *players[2]) {
    bool is_crossed =
        court->seats[0].link.spec == engines[1] || court->seats[1].link.spec == engines[0];
    for (int i = 0; i < 2; i++) {
        players[i] = &court->seats[is_crossed ? 1 - i : i];
        if (players[i]->link.spec != engines[i])
            player_leave(players[i]);
        players[i]->link.spec = engines[i];
    }
}

bool court_play(Court *court, const EngineSpec *const engines[2]) {
    Player *players[2];
    Error error;
    take_seats(court, engines, players);
    transcript_clear(&court->transcript);
    if (court->transcript.log)
        fprintf(court->transcript.log, "Game %lld\n", (long long)court->result.game);
    GameEnd end = referee_play(players, &court->venue->settings->terms, &court->result, &error);
    if (end == GAME_UNSTARTED)
        lock_and_fail(court->venue, &error);
    return end == GAME_FINISHED;
}

void court_leave(Court *court) {
    for (int i = 0; i < 2; i++)
        player_leave(&court->seats[i]);
}

void court_describe(Text *text, const Court *court, const Text *body) {
    const GameResult *result = &court->result;
    text_printf(text, "Game %lld: %s (black) vs %s (white), result %s, ", (long long)result->game,
                result->record.players[BLACK], result->record.players[WHITE],
                result_winner_name(result));
    result_describe(text, result);
    text_printf(text, "\n%s", text_string(body));
}

bool court_save_fault(const Court *court, Error *error) {
    const char *folder = court->venue->settings->out;
    if (!folder || !reason_is_fault(court->result.reason))
        return true;
    char name[32];
    snprintf(name, sizeof name, "faults/%06lld.txt", (long long)court->result.game);
    Text text = {0};
    court_describe(&text, court, &court->transcript.lines);
    bool saved = folder_put(folder, name, &text, error);
    text_free(&text);
    return saved;
}

static bool open_log(Court *court, int number, Error *error) {
    const char *folder = court->venue->settings->out;
    char name[48];
    snprintf(name, sizeof name, "fivefold-match.%d.log", number);
    court->transcript.log = folder_open(folder ? folder : "", name, "a", error);
    return court->transcript.log != NULL;
}

static void run_court(void *context, int index) {
    const CourtOrder *order = context;
    const MatchSettings *settings = order->venue->settings;
    Court court = {.venue = order->venue,
                   .transcript = {.keeps_lines = settings->out || settings->logs,
                                  .keeps_messages = settings->message_path != NULL}};
    for (int i = 0; i < 2; i++) {
        court.seats[i].link.transcript = &court.transcript;
        court.seats[i].link.stop = order->venue->stop;
        court.seats[i].on_warning = (WarningHandler){hear_warning, &court};
    }
    Error error;
    if (!settings->logs || open_log(&court, index + 1, &error))
        order->play(&court, order->context);
    else
        lock_and_fail(order->venue, &error);
    court_leave(&court);
    if (court.transcript.log)
        fclose(court.transcript.log);
    transcript_free(&court.transcript);
}

bool venue_run(Venue *venue, void (*play)(Court *court, void *context), void *context,
               Error *error) {
    venue->monitor = os_monitor_create();
    if (!venue->monitor)
        return FAIL(error, "out of memory");
    int wanted = (int)venue->settings->concurrency;
    int threads = parallel_for(wanted, run_court, &(CourtOrder){venue, play, context});
    progress_clear(&venue->progress);
    if (threads < wanted)
        program_complain("note: the system allowed only %d games at a time", threads);
    os_monitor_destroy(venue->monitor);
    keymap_free(&venue->said);
    *error = venue->error;
    return !venue->has_failed;
}
