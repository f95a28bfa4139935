// A tuning run's values, for people and for scripts.
#ifndef TOURNAMENTS_TUNE_OUTCOME_H
#define TOURNAMENTS_TUNE_OUTCOME_H

#include "tournaments/tune/tuning.h"

// Adds the closing table, for a terminal.
void outcome_write_table(Text *text, const Tuning *tuning);

// Writes tuned.json, and report.html with its plots.
bool outcome_save(const char *folder, const Tuning *tuning, const char *engine, Error *error);

#endif
