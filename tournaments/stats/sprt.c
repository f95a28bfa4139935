// The generalised SPRT: each hypothesis stands for the likeliest distribution of pair outcomes that
// has its Elo. Unlike the normal approximation, this holds for the first few pairs too.
#include "tournaments/stats/sprt.h"

#include "engine/base/scan.h"

#include <math.h>

enum { BISECTIONS = 52, GRID_POINTS = 16, GOLDEN_STEPS = 24 };

// An outcome not yet seen must stay possible, or no distribution would fit a hypothesis.
static const double UNSEEN_COUNT = 1e-3;

// The likeliest distribution under which `values` average 0 gives outcome i its observed share
// divided by 1 + tilt * values[i], for the one tilt at which those sum to 1. Returns how far its
// log-likelihood lies below that of the observed shares, with the sign of the observed average.
static double distance(const double counts[PAIR_OUTCOMES], const double values[PAIR_OUTCOMES]) {
    double total = 0;
    double least = 0;
    double most = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        total += counts[i] * values[i];
        least = fmin(least, values[i]);
        most = fmax(most, values[i]);
    }
    if (least == 0 || most == 0)
        return copysign(INFINITY, total);
    double tilt = 0;
    double step = -1 / (total > 0 ? least : most);
    for (int bisection = 0; bisection < BISECTIONS; bisection++) {
        step /= 2;
        double excess = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++)
            excess += counts[i] * values[i] / (1 + (tilt + step) * values[i]);
        if ((excess > 0) == (total > 0))
            tilt += step;
    }
    double sum = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        sum += counts[i] * log1p(tilt * values[i]);
    return copysign(sum, total);
}

// Seen from the weaker side, whose score keeps its precision however large `elo` is.
static double logistic_distance(const double counts[PAIR_OUTCOMES], double elo) {
    double values[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        values[i] = 1 - i / 4.0 - elo_to_score(-elo);
    return distance(counts, values);
}

// A normalised hypothesis says that the mean lead is `ratio` standard deviations, which is a curved
// surface. This is the distance to the plane that touches it where the lead is e^log_lead.
static double tangent_distance(const double counts[PAIR_OUTCOMES], double ratio, double log_lead) {
    double lead = exp(log_lead);
    double values[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        double spread = ratio * (i / 4.0 - 0.5 - lead);
        values[i] = i / 4.0 - 0.5 - lead / 2 - spread * spread / (2 * lead);
    }
    return distance(counts, values);
}

// The greatest of those between two leads: a grid, and golden sections around its best point.
static double search_tangents(const double counts[PAIR_OUTCOMES], double ratio, double low,
                              double high) {
    const double golden_part = (3 - sqrt(5)) / 2;
    double width = (high - low) / GRID_POINTS;
    double place = low + width;
    double best = -INFINITY;
    for (int i = 1; i < GRID_POINTS; i++) {
        double value = tangent_distance(counts, ratio, low + i * width);
        place = value > best ? low + i * width : place;
        best = fmax(best, value);
    }
    double far = place + width;
    double near = place - width;
    for (int step = 0; step < GOLDEN_STEPS; step++) {
        double trial = place + golden_part * (far - place);
        double value = tangent_distance(counts, ratio, trial);
        if (value > best) {
            near = place;
            place = trial;
            best = value;
        } else {
            far = near;
            near = trial;
        }
    }
    return best;
}

// The surface bounds a convex set, so the signed distance to it is the greatest to any tangent.
// Only tangents whose lead is near that of a won outcome cut through the distributions at all.
static double normalized_distance(const double counts[PAIR_OUTCOMES], double elo) {
    double ratio = elo / NORMALIZED_ELO_PER_DEVIATION;
    double root = sqrt(1 + ratio * ratio);
    double low = log(ratio * ratio / (root * (root + 1)));
    if (!isfinite(low))
        return logistic_distance(counts, 0);
    double best = -INFINITY;
    for (int outcome = PAIR_OUTCOMES - 2; outcome < PAIR_OUTCOMES; outcome++) {
        double centre = log(outcome / 4.0 - 0.5);
        double high = fmin(centre + log1p(1 / root), log(ratio / root));
        best = fmax(best, search_tangents(counts, ratio, centre + low, high));
    }
    return best;
}

// Less that of the observed shares.
static double log_likelihood(const Pairs *pairs, SprtModel model, double elo) {
    double counts[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        counts[elo < 0 ? PAIR_OUTCOMES - 1 - i : i] = fmax((double)pairs->counts[i], UNSEEN_COUNT);
    return -fabs(
        (model == SPRT_NORMALIZED ? normalized_distance : logistic_distance)(counts, fabs(elo)));
}

bool sprt_is_valid(const Sprt *sprt) {
    return -SPRT_MAX_ELO <= sprt->elo0 && sprt->elo0 < sprt->elo1 && sprt->elo1 <= SPRT_MAX_ELO &&
           sprt->alpha > 0 && sprt->beta > 0 && sprt->alpha + sprt->beta < 1;
}

double sprt_llr(const Sprt *sprt, const Pairs *pairs) {
    if (pairs_total(pairs) == 0)
        return 0;
    return log_likelihood(pairs, sprt->model, sprt->elo1) -
           log_likelihood(pairs, sprt->model, sprt->elo0);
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

const char *sprt_model_name(SprtModel model) {
    return model == SPRT_NORMALIZED ? "normalized" : "logistic";
}

bool sprt_model_parse(const char *name, SprtModel *model) {
    *model = scan_equal(name, "normalized") || scan_equal(name, "normalised") ? SPRT_NORMALIZED
                                                                              : SPRT_LOGISTIC;
    return *model == SPRT_NORMALIZED || scan_equal(name, "logistic");
}
