// Games side by side. Each is played on a court: a thread with two seats, in which an engine keeps
// its process while it plays on.
#ifndef TOURNAMENTS_MATCH_COURT_H
#define TOURNAMENTS_MATCH_COURT_H

#include "engine/base/progress.h"
#include "engine/os/thread.h"
#include "tournaments/match/settings.h"
#include "tournaments/records/keymap.h"

// What all courts share. Set `settings`, `stop` and `progress`, and zero the rest.
typedef struct {
    const MatchSettings *settings;
    atomic_bool *stop;
    OsMonitor *monitor; // guards what follows, and whatever else the courts share
    Progress progress;  // on standard output
    KeyMap said;        // the warnings printed so far
    bool has_failed;
    Error error; // the first failure
} Venue;

typedef struct {
    Venue *venue;
    Player seats[2];
    Transcript transcript;
    GameResult result;
} Court;

// Calls `play` on as many courts as the settings ask, and waits for them. No engine is left
// running.
bool venue_run(Venue *venue, void (*play)(Court *court, void *context), void *context,
               Error *error);

// These three need the lock. A failure sets `stop`. A warning is printed only the first time.
void venue_fail(Venue *venue, const Error *error);
void venue_warn(Venue *venue, const char *warning);
void court_check_fatal_error(const Court *court);

// Plays the game whose numbers and opening are in `court->result`; engines[0] moves first. False
// when the run is to stop, and there is no result.
bool court_play(Court *court, const EngineSpec *const engines[2]);

// Ends both engines, as must be done before their specs go. venue_run does so too.
void court_leave(Court *court);

// Adds a line on the last game, and then `body`.
void court_describe(Text *text, const Court *court, const Text *body);

// Writes faults/NUMBER.txt in the folder of -out, if the last game ended in a fault.
bool court_save_fault(const Court *court, Error *error);

#endif
