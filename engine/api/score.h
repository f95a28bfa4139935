// Scores as people read them, and the score of a game that is over.
#ifndef ENGINE_API_SCORE_H
#define ENGINE_API_SCORE_H

#include "engine/brain.h"
#include "engine/game/game.h"

// Writes "+35", or "+M7" for a win in 7 plies, and returns `text`.
enum { SCORE_TEXT_SIZE = 16 };
char *score_write(char text[SCORE_TEXT_SIZE], const BrainLine *line);

// What a finished game is worth to the side to move, as a line without moves.
BrainLine score_final_line(const Game *game);

#endif
