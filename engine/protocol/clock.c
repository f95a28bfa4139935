#include "engine/protocol/clock.h"

#include "engine/base/numbers.h"

// Yixin-Board's "unlimited" level sends this much time for a move.
enum { ENDLESS_MS = 2000000 };

// A timer's steps make single moves look this much cheaper or dearer than they are.
enum { JITTER_US = 32000 };

// A stall, or the start-up that a manager charges to the first move, moves the estimate only a
// little. A sample far below 0 is an increment or a new clock that nobody announced.
static void learn_lag(MatchClock *clock, int64_t sample_us) {
    if (sample_us >= -JITTER_US)
        clock->lag_us +=
            (min_int64(sample_us, 2 * max_int64(clock->lag_us, 0) + JITTER_US) - clock->lag_us) / 4;
}

void clock_tell(MatchClock *clock, int64_t left_ms) {
    if (clock->answers == 1 && clock->told_ms > 0 && clock->told_ms < UNLIMITED_MS)
        learn_lag(clock, (clock->told_ms - clock->spent_ms - left_ms) * 1000);
    clock->told_ms = left_ms;
    clock->spent_ms = 0;
    clock->answers = 0;
    clock->is_told = true;
}

void clock_new_game(MatchClock *clock, InfoSettings *settings) {
    if (!clock->is_told) {
        settings->time_left = NOT_GIVEN;
        clock->told_ms = 0;
    }
    clock->spent_ms = 0;
}

// To a manager 0 is no time at all, and to the brain no limit.
static int64_t brain_ms(int64_t ms) {
    return ms > 1 ? ms : 1;
}

static int64_t left_ms(const MatchClock *clock, const InfoSettings *settings) {
    int64_t total = settings->time_left;
    if (total == NOT_GIVEN)
        total = settings->timeout_match > 0 ? settings->timeout_match : UNLIMITED_MS;
    return total == UNLIMITED_MS ? 0 : brain_ms(total - clock->spent_ms);
}

BrainLimits clock_limits(const MatchClock *clock, const InfoSettings *settings,
                         int64_t arrival_us) {
    BrainLimits limits = {
        .start_us = arrival_us > clock->answer_us ? arrival_us : clock->answer_us,
        .left_ms = left_ms(clock, settings),
        .increment_ms = settings->time_increment,
        .lag_ms = (max_int64(clock->lag_us, 0) + 999) / 1000,
        .nodes = (uint64_t)settings->max_node,
        .depth = (int)settings->max_depth,
    };
    if (settings->timeout_turn == NOT_GIVEN)
        limits.turn_ms = limits.left_ms || limits.nodes || limits.depth ? 0 : DEFAULT_TURN_MS;
    else if (settings->timeout_turn != UNLIMITED_MS)
        limits.turn_ms = brain_ms(settings->timeout_turn);
    return limits;
}

void clock_charge(MatchClock *clock, const BrainLimits *limits, int64_t now_us) {
    clock->spent_ms += (now_us - limits->start_us + 999) / 1000 - limits->increment_ms;
    clock->is_told = false;
    clock->answers++;
    clock->answer_us = now_us;
}

BrainLimits clock_share(const BrainLimits *move, int parts) {
    BrainLimits limits = *move;
    limits.analyse = true;
    int64_t share_ms = move->left_ms / parts + 1;
    if (move->left_ms > 0 && (move->turn_ms == 0 || share_ms < move->turn_ms))
        limits.turn_ms = share_ms;
    limits.left_ms = 0;
    return limits;
}

static bool is_endless_time(int64_t ms) {
    return ms == 0 || ms >= ENDLESS_MS;
}

bool clock_is_endless(const BrainLimits *limits) {
    return is_endless_time(limits->turn_ms) && is_endless_time(limits->left_ms) &&
           limits->nodes == 0 && (limits->depth == 0 || limits->depth == BRAIN_MAX_DEPTH);
}
