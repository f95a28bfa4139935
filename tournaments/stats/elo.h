// Strength from game pairs. The two games of a pair share an opening, so they are not independent:
// the pair is the sample. All figures are from the first engine's view, in logistic Elo.
#ifndef TOURNAMENTS_STATS_ELO_H
#define TOURNAMENTS_STATS_ELO_H

#include <stdint.h>

enum { PAIR_OUTCOMES = 5 };

// How many standard errors reach the ends of a 95% interval.
#define ERRORS_TO_95 1.959963984540054

// For a lead of one standard deviation of a pair's mean score: 800 / ln 10 / sqrt 2.
#define NORMALIZED_ELO_PER_DEVIATION 245.67405854855073

// How many pairs scored 0, 0.5, 1, 1.5 and 2 points: the index is in half points.
typedef struct {
    int64_t counts[PAIR_OUTCOMES];
} Pairs;

typedef struct {
    double elo, low, high; // the estimate and its 95% interval
    double los;            // the likelihood of superiority, from 0 to 1
} Elo;

int64_t pairs_total(const Pairs *pairs);

// The mean score of a game, strictly between 0 and 1: a whitewash counts as if a quarter of a
// point had been dropped. One half when there are no pairs.
double pairs_score(const Pairs *pairs);

// The variance of a pair's mean score. When all pairs ended alike it is that of one more pair that
// differs by a whole game, so that it is never 0.
double pairs_variance(const Pairs *pairs);

double elo_from_score(double score);
double elo_to_score(double elo);

// Always finite. It means nothing without at least one pair.
Elo elo_estimate(const Pairs *pairs);

// The same in normalised Elo.
Elo elo_estimate_normalized(const Pairs *pairs);

#endif
