// The generalised SPRT: each hypothesis stands for the likeliest distribution of pair outcomes that
// has its mean score. Unlike the normal approximation, this holds for the first few pairs too.
#include "tournaments/stats/sprt.h"

#include <math.h>

enum { BISECTIONS = 44 };

// An outcome not yet seen must stay possible, or no distribution would have the wanted mean.
static const double UNSEEN_COUNT = 1e-3;

// The likeliest distribution with mean `score` gives outcome i its observed share divided by
// 1 + tilt * (i / 4 - score), for the one tilt at which those sum to 1. Returns its log-likelihood,
// less that of the observed shares.
static double log_likelihood(const double counts[PAIR_OUTCOMES], double score) {
    double low = -1 / (1 - score);
    double high = 1 / score;
    double tilt = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        tilt = (low + high) / 2;
        double excess = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++)
            excess += counts[i] * (i / 4.0 - score) / (1 + tilt * (i / 4.0 - score));
        if (excess > 0)
            low = tilt;
        else
            high = tilt;
    }
    double sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        sum -= counts[i] * log1p(tilt * (i / 4.0 - score));
    return sum;
}

bool sprt_is_valid(const Sprt *sprt) {
    return -SPRT_MAX_ELO <= sprt->elo0 && sprt->elo0 < sprt->elo1 && sprt->elo1 <= SPRT_MAX_ELO &&
           sprt->alpha > 0 && sprt->beta > 0 && sprt->alpha + sprt->beta < 1;
}

double sprt_llr(const Sprt *sprt, const Pairs *pairs) {
    if (pairs_total(pairs) == 0)
        return 0;
    double counts[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        counts[i] = fmax((double)pairs->counts[i], UNSEEN_COUNT);
    return log_likelihood(counts, elo_to_score(sprt->elo1)) -
           log_likelihood(counts, elo_to_score(sprt->elo0));
}

double sprt_lower_bound(const Sprt *sprt) {
    return log(sprt->beta / (1 - sprt->alpha));
}

double sprt_upper_bound(const Sprt *sprt) {
    return log((1 - sprt->beta) / sprt->alpha);
}

SprtVerdict sprt_verdict(const Sprt *sprt, double llr) {
    if (llr >= sprt_upper_bound(sprt))
        return SPRT_H1;
    return llr <= sprt_lower_bound(sprt) ? SPRT_H0 : SPRT_UNDECIDED;
}

const char *sprt_verdict_name(SprtVerdict verdict) {
    static const char *const NAMES[] = {"undecided", "H0", "H1"};
    return NAMES[verdict];
}
