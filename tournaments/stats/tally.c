#include "tournaments/stats/tally.h"

#include "tournaments/stats/elo.h"

#include <math.h>
#include <stdlib.h>

int64_t tally_games(const Tally *tally) {
    return tally->counts[WINS] + tally->counts[DRAWS] + tally->counts[LOSSES];
}

double tally_fraction(const Tally *tally) {
    double points = (double)tally->counts[WINS] + (double)tally->counts[DRAWS] / 2;
    return tally_games(tally) ? points / (double)tally_games(tally) : 0.5;
}

// The sign test, in its normal approximation with the correction for continuity.
bool tally_is_lopsided(const Tally *tally) {
    int64_t lead = llabs(tally->counts[WINS] - tally->counts[LOSSES]);
    double decided = (double)(tally->counts[WINS] + tally->counts[LOSSES]);
    return 5 * lead >= 3 * tally_games(tally) && (double)(lead - 1) > ERRORS_TO_95 * sqrt(decided);
}
