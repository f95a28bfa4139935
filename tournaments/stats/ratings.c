#include "tournaments/stats/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 200 };

// Strengths are in natural log-odds. Newton's method can overshoot from far away.
static const double LONGEST_STEP = 1;
static const double SETTLED_STEP = 1e-9;

typedef struct {
    const Meeting *meetings;
    int meeting_count;
    Rating *ratings;
    int count;
    double *strengths, *surplus, *step; // by engine; the surplus is the score above expectation
    double *matrix;                     // count by count
} RatingFit;

static void find_groups(const RatingFit *fit) {
    Rating *ratings = fit->ratings;
    for (int i = 0; i < fit->count; i++)
        ratings[i] = (Rating){.group = i};
    for (const Meeting *m = fit->meetings; m < fit->meetings + fit->meeting_count; m++) {
        if (pairs_total(&m->pairs) == 0)
            continue;
        ratings[m->first].is_rated = ratings[m->second].is_rated = true;
        int one = ratings[m->first].group;
        int other = ratings[m->second].group;
        for (int i = 0; i < fit->count; i++)
            if (ratings[i].group == one || ratings[i].group == other)
                ratings[i].group = one < other ? one : other;
    }
}

// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
static void invert(double *matrix, int count) {
    for (int k = 0; k < count; k++) {
        double *pivot_row = &matrix[k * count];
        double pivot = pivot_row[k];
        pivot_row[k] = 1;
        for (int j = 0; j < count; j++)
            pivot_row[j] /= pivot;
        for (int i = 0; i < count; i++) {
            if (i == k)
                continue;
            double factor = matrix[i * count + k];
            matrix[i * count + k] = 0;
            for (int j = 0; j < count; j++)
                matrix[i * count + j] -= factor * pivot_row[j];
        }
    }
}

// Sets the surplus, and the matrix to the inverse of the information. Only differences show in
// results; a block of ones for each group fixes its mean at 0.
static void linearise(const RatingFit *fit) {
    int count = fit->count;
    memset(fit->surplus, 0, (size_t)count * sizeof *fit->surplus);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            fit->matrix[i * count + j] = fit->ratings[i].group == fit->ratings[j].group;
    for (const Meeting *m = fit->meetings; m < fit->meetings + fit->meeting_count; m++) {
        double pairs = (double)pairs_total(&m->pairs);
        double expected = 1 / (1 + exp(fit->strengths[m->second] - fit->strengths[m->first]));
        double surplus = pairs * (pairs_score(&m->pairs) - expected);
        double weight = pairs * expected * (1 - expected);
        fit->surplus[m->first] += surplus;
        fit->surplus[m->second] -= surplus;
        fit->matrix[m->first * count + m->first] += weight;
        fit->matrix[m->second * count + m->second] += weight;
        fit->matrix[m->first * count + m->second] -= weight;
        fit->matrix[m->second * count + m->first] -= weight;
    }
    invert(fit->matrix, count);
}

// Returns the length of the step.
static double improve(const RatingFit *fit) {
    linearise(fit);
    double longest = 0;
    for (int i = 0; i < fit->count; i++) {
        fit->step[i] = 0;
        for (int j = 0; j < fit->count; j++)
            fit->step[i] += fit->matrix[i * fit->count + j] * fit->surplus[j];
        longest = fmax(longest, fabs(fit->step[i]));
    }
    for (int i = 0; i < fit->count; i++)
        fit->strengths[i] += fit->step[i] / fmax(longest / LONGEST_STEP, 1);
    return longest;
}

// Each meeting's noise reaches a strength through the inverse information.
static double variance_of(const RatingFit *fit, int engine) {
    const double *row = &fit->matrix[engine * fit->count];
    double variance = 0;
    for (const Meeting *m = fit->meetings; m < fit->meetings + fit->meeting_count; m++) {
        double influence = row[m->first] - row[m->second];
        variance +=
            influence * influence * (double)pairs_total(&m->pairs) * pairs_variance(&m->pairs);
    }
    return variance;
}

bool ratings_fit(const Meeting *meetings, int meeting_count, Rating *ratings, int engine_count) {
    size_t count = (size_t)engine_count;
    double *numbers = calloc((count + 3) * count + 1, sizeof *numbers);
    if (!numbers)
        return false;
    RatingFit fit = {.meetings = meetings,
                     .meeting_count = meeting_count,
                     .ratings = ratings,
                     .count = engine_count,
                     .strengths = numbers,
                     .surplus = numbers + count,
                     .step = numbers + 2 * count,
                     .matrix = numbers + 3 * count};
    find_groups(&fit);
    for (int step = 0; step < MAX_STEPS; step++)
        if (improve(&fit) < SETTLED_STEP)
            break;
    double elo_per_unit = 400 / log(10);
    for (int i = 0; i < engine_count; i++) {
        ratings[i].elo = elo_per_unit * fit.strengths[i];
        ratings[i].error = elo_per_unit * ERRORS_TO_95 * sqrt(variance_of(&fit, i));
    }
    free(numbers);
    return true;
}
