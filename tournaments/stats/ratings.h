// One rating list for many engines: the ratings under which each engine's expected score is the
// score that it made (the Bradley-Terry model), with errors from the spread of its game pairs.
#ifndef TOURNAMENTS_STATS_RATINGS_H
#define TOURNAMENTS_STATS_RATINGS_H

#include "tournaments/stats/elo.h"

#include <stdbool.h>

typedef struct {
    int first, second; // two engines, by index
    Pairs pairs;       // from the view of `first`
} Meeting;

// Engines that a chain of meetings links form a group. Ratings compare only within a group, and
// average 0 there.
typedef struct {
    double elo, error; // the error is half of the 95% interval
    int group;         // the lowest index in it
    bool is_rated;     // false for an engine without a pair
} Rating;

// Fills one rating for each engine. False when out of memory.
bool ratings_fit(const Meeting *meetings, int meeting_count, Rating *ratings, int engine_count);

#endif
