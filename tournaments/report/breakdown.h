// A tournament's results by opening. Openings that are images of each other count as one.
#ifndef TOURNAMENTS_REPORT_BREAKDOWN_H
#define TOURNAMENTS_REPORT_BREAKDOWN_H

#include "tournaments/records/keymap.h"
#include "tournaments/records/result.h"
#include "tournaments/stats/tally.h"

// Tallies are from black's view.
typedef struct {
    size_t name; // where its moves, as first seen, begin in `names`
    Tally all;
    Tally distinct; // without repeated games
} OpeningResults;

// All zeros is empty.
typedef struct {
    OpeningResults *openings; // in the order of their first games
    KeyMap places;            // from an opening's key to its index plus 1; has their count
    Text names;
} Breakdown;

void breakdown_free(Breakdown *breakdown);

// False when out of memory.
bool breakdown_add(Breakdown *breakdown, const GameResult *result, bool is_repeat);

// The index of the game's opening, or -1.
int64_t breakdown_find(const Breakdown *breakdown, const GameResult *result);

#endif
