#include "engine/api/verdict.h"

static const double MISTAKE_LOSS = 0.10;
static const double BLUNDER_LOSS = 0.25;

// A foul, or leaving a four or an open three unanswered, loses within this many plies. That is a
// blunder however poor the position was.
enum { SUDDEN_LOSS_PLIES = 4 };

static MoveVerdict verdict_of(const BrainLine *best, const BrainLine *played, double loss) {
    if (point_equal(best->pv[0], played->pv[0]) ||
        (played->proven == PROVEN_WIN && best->proven != PROVEN_WIN))
        return VERDICT_BEST;
    if (best->proven == PROVEN_WIN && played->proven != PROVEN_WIN)
        return VERDICT_MISSED_WIN;
    if (best->proven != PROVEN_NOTHING && best->proven == played->proven) {
        int gain = played->plies - best->plies;
        return (best->proven == PROVEN_WIN ? gain <= 0 : gain >= 0) ? VERDICT_BEST : VERDICT_GOOD;
    }
    if (loss >= BLUNDER_LOSS ||
        (played->proven == PROVEN_LOSS && played->plies <= SUDDEN_LOSS_PLIES))
        return VERDICT_BLUNDER;
    return loss >= MISTAKE_LOSS ? VERDICT_MISTAKE : VERDICT_GOOD;
}

Judgement verdict_judge(const BrainLine *best, const BrainLine *played) {
    double loss = best->win_rate > played->win_rate ? best->win_rate - played->win_rate : 0;
    return (Judgement){*best, *played, loss, verdict_of(best, played, loss)};
}

const char *verdict_name(MoveVerdict verdict) {
    static const char *const names[VERDICT_COUNT] = {"best", "good", "mistake", "blunder",
                                                     "missed_win"};
    return names[verdict];
}
