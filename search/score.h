// Scores, from the view of the side to move, and depths.
#ifndef SEARCH_SCORE_H
#define SEARCH_SCORE_H

#include "engine/base/numbers.h"
#include "engine/brain.h"

// SCORE_WIN - n is a proven win n plies from the root.
enum {
    SCORE_DRAW = 0,
    SCORE_PROVEN = BRAIN_SCORE_PROVEN,
    SCORE_WIN = BRAIN_SCORE_WIN,
    SCORE_INFINITE = 31000
};
enum { NO_SCORE = -32000 };

// Depths are counted in fractions of a ply.
enum { PLY = 64, MAX_PLY = 120 };

static inline int win_at(int ply) {
    return SCORE_WIN - ply;
}

static inline int loss_at(int ply) {
    return ply - SCORE_WIN;
}

static inline bool is_win(int score) {
    return score > SCORE_PROVEN;
}

static inline bool is_loss(int score) {
    return score < -SCORE_PROVEN;
}

static inline bool is_proven(int score) {
    return is_win(score) || is_loss(score);
}

#endif
