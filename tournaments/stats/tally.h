// Games won, drawn and lost.
#ifndef TOURNAMENTS_STATS_TALLY_H
#define TOURNAMENTS_STATS_TALLY_H

#include <stdbool.h>
#include <stdint.h>

// Games by their half points.
typedef struct {
    int64_t counts[3];
} Tally;
enum { LOSSES, DRAWS, WINS };

int64_t tally_games(const Tally *tally);

// Points a game, from 0 to 1; one half without games.
double tally_fraction(const Tally *tally);

// Whether one side has four fifths of the points, and a lead that equal sides would show less than
// once in twenty times. That takes at least six games.
bool tally_is_lopsided(const Tally *tally);

#endif
