// The match clock, and how a manager's limits become the brain's.
#ifndef ENGINE_PROTOCOL_CLOCK_H
#define ENGINE_PROTOCOL_CLOCK_H

#include "engine/protocol/settings.h"

// The time for a move when no limit at all is given.
enum { DEFAULT_TURN_MS = 2000 };

// Runs by itself for a manager that sends timeout_match but no time_left. All zeros is a new game.
typedef struct {
    int64_t spent_ms;  // less increments; since time_left was sent, or else since the game began
    bool is_told;      // time_left was sent, and no move has been made on it
    int64_t answer_us; // when the last move was sent
    int64_t told_ms;   // the last time_left
    int answers;       // since then, in this game
    int64_t lag_us;    // what the manager charges a move beyond our own count; lasts across games
} MatchClock;

// After INFO time_left. Learns the lag from how far that is below our own count.
void clock_tell(MatchClock *clock, int64_t left_ms);

// Forgets the last game's time_left, but not one sent for the coming move.
void clock_new_game(MatchClock *clock, InfoSettings *settings);

// The limits for a request that arrived at `arrival_us`. One that waited behind another request is
// timed from that one's answer.
BrainLimits clock_limits(const MatchClock *clock, const InfoSettings *settings, int64_t arrival_us);

// Charges a move that began under `limits` and is answered at `now_us`.
void clock_charge(MatchClock *clock, const BrainLimits *limits, int64_t now_us);

// For work that the brain does not plan itself: an analyst's limits, with at most one part in
// `parts` of the match clock.
BrainLimits clock_share(const BrainLimits *move, int parts);

// Whether the search is meant to run until it is stopped.
bool clock_is_endless(const BrainLimits *limits);

#endif
