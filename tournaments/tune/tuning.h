// Where a tuning run stands, and the lines of iterations.jsonl that it is rebuilt from.
#ifndef TOURNAMENTS_TUNE_TUNING_H
#define TOURNAMENTS_TUNE_TUNING_H

#include "engine/base/notes.h"
#include "tournaments/records/keymap.h"
#include "tournaments/tune/spsa.h"

enum { PATH_SAMPLES = 400 };

// What a game pair showed.
typedef struct {
    int64_t number;
    int64_t lead;   // the plus engine's wins less its losses
    int64_t faults; // games that ended in one
    bool is_alike;  // both games had the same moves
    Notes warnings;
} Iteration;

typedef struct {
    const Spsa *spsa;
    double values[MAX_PARAMETERS];
    KeyMap finished; // by iteration; its count is the progress
    int64_t faults, alike_pairs;
    Notes warnings;
    int64_t stride; // iterations between the samples of the path
    int sample_count;
    double path[PATH_SAMPLES + 1][MAX_PARAMETERS];
} Tuning;

// At the starting values. NULL when out of memory.
Tuning *tuning_create(const Spsa *spsa);
void tuning_destroy(Tuning *tuning);

bool tuning_has(const Tuning *tuning, int64_t iteration);

// Moves the values, and adds the line that records it.
bool tuning_add(Tuning *tuning, const Iteration *iteration, Text *line, Error *error);

// Takes such a line back. It is a LineVisitor for a Tuning.
bool tuning_read_line(const char *line, void *context, Error *error);

// The iterations' warnings, and those that the totals call for.
Notes tuning_warnings(const Tuning *tuning);

#endif
