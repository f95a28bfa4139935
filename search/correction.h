// Correction history. The network misjudges a local fight in the same way whatever else is on the
// board. So a search learns the error for each *trait* of a position: the last two moves, each of
// their lines, and every point where either player has a four or two threes to play.
#ifndef SEARCH_CORRECTION_H
#define SEARCH_CORRECTION_H

#include "search/history.h"

// A move has one trait for itself and one for each line. Threats past the limit are left out.
enum { MOVE_TRAITS = 1 + DIRECTION_COUNT, MAX_TRAITS = 2 * MOVE_TRAITS + 20 };

// Their slots in History.corrections: the last move's, the one before's, and then the threats'.
typedef struct {
    int count;
    uint16_t slots[MAX_TRAITS];
} Traits;

void correction_find_traits(const Board *board, Traits *traits);

// What to add to the evaluation, in 256ths of its spread.
int correction_of(const History *history, const Traits *traits);

// A search of `depth` ended above the corrected evaluation, or with a negative `surprise` below it.
enum { FULL_SURPRISE = 256 };
void correction_learn(History *history, const Traits *traits, int depth, int surprise);

static inline void correction_prefetch(const History *history, const Traits *traits) {
    for (int i = 0; i < traits->count; i++)
        __builtin_prefetch(&history->corrections[traits->slots[i]]);
}

#endif
