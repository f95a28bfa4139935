// The running totals of a tournament. They keep a few bytes a game, and none of its moves.
#ifndef TOURNAMENTS_REPORT_STANDINGS_H
#define TOURNAMENTS_REPORT_STANDINGS_H

#include "tournaments/records/manifest.h"
#include "tournaments/report/breakdown.h"
#include "tournaments/stats/ratings.h"

typedef struct {
    char name[RECORD_TEXT_SIZE];
    Tally score, by_colour[2];
    int64_t moves, time_ms; // that it made itself, and their sum
    int64_t moves_with_depth, depth_sum;
    bool has_scores;
    int64_t losses_by[REASON_COUNT];
    int64_t overshoot_ms; // the worst
    Rating rating;        // set by standings_rate
    int rank;             // likewise: within its group, from 1; 0 when it has no rating
} Entrant;

typedef struct {
    Tally score;
    Pairs pairs; // those with both games finished, and neither in a pair before
} Encounter;

// The test of the first entrant against the second. It ends with its first verdict.
typedef struct {
    Sprt sprt;
    SprtVerdict verdict;
    double llr;
    float *path; // the ratio after each pair
    size_t pair_count;
} SprtRun;

typedef struct {
    RunHeading heading;
    int64_t games, planned_games;
    int64_t duplicate_games; // with the players, moves and result of an earlier one
    Notes warnings;          // see standings_warnings
    Breakdown breakdown;
    KeyMap seen; // the games, by what makes them duplicates
    int entrant_count;
    Entrant entrants[MAX_ENGINES];
    Encounter encounters[MAX_ENGINES][MAX_ENGINES]; // from the view of the first index
    bool has_sprt;
    SprtRun test;
    struct PairSlot *slots; // a hash table of the pairs begun
    size_t slot_count, used_slots;
} Standings;

// No games yet, and the manifest's engines in its order. NULL when out of memory.
Standings *standings_create(const Manifest *manifest);
void standings_destroy(Standings *standings);

// Counts a game, unless it has been counted before: `standings->games` tells which.
bool standings_add(Standings *standings, const GameResult *result, Error *error);

// Whether that game between two entrants has been counted.
bool standings_has(const Standings *standings, uint64_t run, int64_t pair, int64_t game,
                   const int entrants[2]);

// The entrant's index, or -1.
int standings_find(const Standings *standings, const char *name);

// Fits the ratings, and lists the entrants' indices by group, the strongest first. Those
// without a rating come last, by score.
bool standings_rate(Standings *standings, int order[MAX_ENGINES], Error *error);

// Whether this very game has been counted, by its numbers and by its content.
bool standings_holds(const Standings *standings, const GameResult *result);

// All that should make a reader doubt the figures.
Notes standings_warnings(const Standings *standings);

#endif
