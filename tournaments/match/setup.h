// How a match and a tuning run begin: the openings, the folder, the engines and the schedule.
#ifndef TOURNAMENTS_MATCH_SETUP_H
#define TOURNAMENTS_MATCH_SETUP_H

#include "tournaments/match/schedule.h"
#include "tournaments/records/journal.h"

// Set the first two members, and zero the rest.
typedef struct {
    MatchSettings *settings;
    atomic_bool *stop;
    Suite suite;
    Manifest *manifest; // of the run in the folder if it is resumed, as extended by the settings
    bool is_resumed;
    Schedule schedule;
} RunSetup;

// Changes no file, and fails if the run would destroy one. Gives the engines their final names.
// Free the setup even after a failure.
bool setup_prepare(RunSetup *setup, Error *error);
void setup_free(RunSetup *setup);

// Makes the folder of -out, opens the file in it that the run stands on, and locks out other runs.
bool setup_open_journal(const RunSetup *setup, Journal *journal, const char *name, Error *error);

// Adds to the cause of a run's early end how to go on.
void setup_advise(const RunSetup *setup, Error *error);

#endif
