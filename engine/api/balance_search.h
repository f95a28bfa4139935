// Finds the next few stones that leave a game most even. Candidates run in a race: each round drops
// two thirds of them and searches the rest more deeply.
#ifndef ENGINE_API_BALANCE_SEARCH_H
#define ENGINE_API_BALANCE_SEARCH_H

#include "engine/brain.h"

enum { BALANCE_MAX_STONES = 3 };

// Scores are from the view of the side to move before the stones are laid.
typedef struct {
    Point moves[BALANCE_MAX_STONES];
    int fifths; // which reply the score follows: 1 for the best
    int score;
    double win_rate;
    Proven proven;
    int plies;
    int distance; // of the score from the target, averaged over the rounds with the last foremost
} BalanceLine;

typedef struct {
    int line_count; // best first; 0 when the stones cannot be laid without ending the game
    int depth;
    uint64_t nodes;
    int64_t time_us;
    const char *shortage; // these two as in BrainResult
    bool failed;
    BalanceLine lines[BRAIN_MAX_LINES];
} BalanceResult;

// All zeros but `stones` are the defaults.
typedef struct {
    int stones; // 0 scores the position as it stands
    int target; // the score to aim for
    // The score is that of the N-th best unlike reply, for the N in this range that serves best.
    int min_fifths, max_fifths;
    bool best_move_first;            // one best move comes between the stones and that reply
    int squares[BALANCE_MAX_STONES]; // the side of the central square that must hold each stone
    uint64_t seed;
    int variety; // a candidate this much further from the target than the best still has a chance
    void (*progress)(const BalanceResult *result, void *context); // after each round; may be NULL
    void *context;
} BalanceGoal;

// Of `limits`, the turn's time, the nodes and the depth hold for the whole race, `lines` is how
// many to return, and `only` and `exclude` restrict the first stone. With no limit it runs ever
// longer races until brain_stop. Limited by nodes or depth, a cleared brain repeats its result.
void balance_search(Brain *brain, const Position *position, const BalanceGoal *goal,
                    const BrainLimits *limits, BalanceResult *result);

// The same in the form of a search's result, where each line holds the stones.
void balance_as_search(const BalanceResult *result, int stones, BrainResult *search);

#endif
