// Looking into the subcommands' JSON lines. Results live until the test ends.
#ifndef TESTS_CLI_RECORDS_H
#define TESTS_CLI_RECORDS_H

#include "tests/support/run.h"

// Black has four on the top edge, and wins with e1.
#define WIN_IN_ONE "a1h8b1h10c1j8d1j10"
#define BLACK_HAS_WON "h8a1i8a2j8a3k8a4l8"

// The first value of the field in each line, as written but without quotes, joined by spaces.
// A line without the field gives "-".
const char *records_column(const char *output, const char *name);

// The output without its "time_ms" values.
const char *records_untimed(const char *output);

// The output of a run that must have succeeded without a word on standard error.
const char *records_of(Outcome outcome);

#endif
