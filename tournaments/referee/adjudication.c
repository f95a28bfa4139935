#include "tournaments/referee/adjudication.h"

#include <stdio.h>

// Whether the scores of the last `count` moves, `stride` apart, all lie from `low` to `high`.
static bool stays_within(const GameResult *result, int64_t count, int stride, int64_t low,
                         int64_t high) {
    int move = result->record.game.move_count - 1;
    for (int64_t seen = 0; seen < count; seen++, move -= stride) {
        int score = move >= 0 ? result->reports[move].score : NOT_GIVEN;
        if (score == NOT_GIVEN || score < low || score > high)
            return false;
    }
    return count > 0;
}

bool adjudicate(const Adjudication *rules, GameResult *result) {
    Record *record = &result->record;
    Stone mover = stone_opponent(record->game.position.to_move);
    if (stays_within(result, rules->resign.count, 2, -SCORE_OF_WIN, -rules->resign.score)) {
        record->result = mover == BLACK ? STATUS_WHITE_WON : STATUS_BLACK_WON;
        snprintf(record->ending, sizeof record->ending, "%s resigned at a score of %d",
                 notation_colour(mover), result->reports[record->game.move_count - 1].score);
    } else if (stays_within(result, 2 * rules->draw.count, 1, -rules->draw.score,
                            rules->draw.score)) {
        record->result = STATUS_DRAW;
        snprintf(record->ending, sizeof record->ending, "both scores stayed within %d",
                 (int)rules->draw.score);
    } else {
        return false;
    }
    result->reason = REASON_ADJUDICATION;
    return true;
}
