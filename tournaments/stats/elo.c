#include "tournaments/stats/elo.h"

#include <math.h>

// Points that a whitewash is taken to have dropped: at its estimate, and at its far bound.
static const double DROPPED_AT_ESTIMATE = 0.25;
static const double DROPPED_AT_BOUND = 0.025;

int64_t pairs_total(const Pairs *pairs) {
    int64_t total = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        total += pairs->counts[i];
    return total;
}

static double sample_size(const Pairs *pairs) {
    return fmax((double)pairs_total(pairs), 1);
}

static double mean_score(const Pairs *pairs) {
    double lead = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        lead += (double)pairs->counts[i] * (i / 4.0 - 0.5);
    return 0.5 + lead / sample_size(pairs);
}

static double keep_inside(double score, double dropped_points, const Pairs *pairs) {
    double margin = dropped_points / (2 * sample_size(pairs));
    return fmin(fmax(score, margin), 1 - margin);
}

double pairs_score(const Pairs *pairs) {
    return keep_inside(mean_score(pairs), DROPPED_AT_ESTIMATE, pairs);
}

double pairs_variance(const Pairs *pairs) {
    double mean = mean_score(pairs);
    double squares = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        if (pairs->counts[i] == pairs_total(pairs))
            return 0.25 / (sample_size(pairs) + 1);
        squares += (double)pairs->counts[i] * (i / 4.0 - mean) * (i / 4.0 - mean);
    }
    return squares / sample_size(pairs);
}

double elo_from_score(double score) {
    return 400 * log10(score / (1 - score));
}

double elo_to_score(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

Elo elo_estimate(const Pairs *pairs) {
    double score = pairs_score(pairs);
    double error = sqrt(pairs_variance(pairs) / sample_size(pairs));
    return (Elo){
        .elo = elo_from_score(score),
        .low = elo_from_score(keep_inside(score - ERRORS_TO_95 * error, DROPPED_AT_BOUND, pairs)),
        .high = elo_from_score(keep_inside(score + ERRORS_TO_95 * error, DROPPED_AT_BOUND, pairs)),
        .los = 0.5 * erfc((0.5 - score) / (error * sqrt(2))),
    };
}

Elo elo_estimate_normalized(const Pairs *pairs) {
    double elo =
        NORMALIZED_ELO_PER_DEVIATION * (pairs_score(pairs) - 0.5) / sqrt(pairs_variance(pairs));
    double error = NORMALIZED_ELO_PER_DEVIATION * ERRORS_TO_95 / sqrt(sample_size(pairs));
    return (Elo){elo, elo - error, elo + error, elo_estimate(pairs).los};
}
