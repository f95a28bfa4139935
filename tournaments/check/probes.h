// The questions of `fivefold-match check`. Each gets a fresh process.
#ifndef TOURNAMENTS_CHECK_PROBES_H
#define TOURNAMENTS_CHECK_PROBES_H

#include "tournaments/check/exam.h"

// A required probe fails only where some manager would hang, or take a game from the engine.
// Those of renju and Swap2 are required where they apply.
typedef enum { PROBE_REQUIRED, PROBE_ADVISED, PROBE_RENJU, PROBE_SWAP2 } ProbeKind;

typedef struct {
    const char *title;
    bool (*passes)(Exam *exam);
    ProbeKind kind;
    const char *stakes; // why it matters
} Probe;

// The smallest board that the probe of renju fits.
enum { PROBE_RENJU_SIDE = 11 };

// The first is that of START, without which no other means anything.
extern const Probe PROBES[];
extern const int PROBE_COUNT;

#endif
