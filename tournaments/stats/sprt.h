// The sequential probability ratio test on game pairs: is the first engine elo0 stronger (H0) or
// elo1 (H1)? Ask after each pair, and stop at the first verdict.
#ifndef TOURNAMENTS_STATS_SPRT_H
#define TOURNAMENTS_STATS_SPRT_H

#include "tournaments/stats/elo.h"

#include <stdbool.h>

// Normalised Elo is the lead in score over its standard deviation, so the length of a test depends
// on its bounds alone, and not on how often games are drawn or openings decide them.
typedef enum { SPRT_LOGISTIC, SPRT_NORMALIZED } SprtModel;

typedef struct {
    double elo0, elo1;  // elo0 < elo1
    double alpha, beta; // the chances of accepting H1 when H0 holds, and H0 when H1 holds
    SprtModel model;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

enum { SPRT_MAX_ELO = 100000 };

// Whether the bounds are in order and within SPRT_MAX_ELO, and the chances are above 0 and sum to
// less than 1.
bool sprt_is_valid(const Sprt *sprt);

// The log-likelihood ratio of H1 to H0.
double sprt_llr(const Sprt *sprt, const Pairs *pairs);

double sprt_lower_bound(const Sprt *sprt);
double sprt_upper_bound(const Sprt *sprt);
SprtVerdict sprt_verdict(const Sprt *sprt, double llr);

// "logistic" or "normalized".
const char *sprt_model_name(SprtModel model);
bool sprt_model_parse(const char *name, SprtModel *model);

// "undecided", "H0" or "H1".
const char *sprt_verdict_name(SprtVerdict verdict);

#endif
