#include "engine/api/score.h"

#include <stdio.h>

char *score_write(char text[SCORE_TEXT_SIZE], const BrainLine *line) {
    if (line->proven == PROVEN_NOTHING)
        snprintf(text, SCORE_TEXT_SIZE, "%+d", line->score);
    else
        snprintf(text, SCORE_TEXT_SIZE, "%cM%d", line->proven == PROVEN_WIN ? '+' : '-',
                 line->plies);
    return text;
}

BrainLine score_final_line(const Game *game) {
    if (game->status == STATUS_DRAW)
        return (BrainLine){.win_rate = 0.5};
    if ((game->status == STATUS_BLACK_WON) == (game->position.to_move == BLACK))
        return (BrainLine){.score = BRAIN_SCORE_WIN, .win_rate = 1, .proven = PROVEN_WIN};
    return (BrainLine){.score = -BRAIN_SCORE_WIN, .proven = PROVEN_LOSS};
}
