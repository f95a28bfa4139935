// One game between two engines, judged by the plain rules.
#ifndef TOURNAMENTS_REFEREE_REFEREE_H
#define TOURNAMENTS_REFEREE_REFEREE_H

#include "tournaments/referee/adjudication.h"
#include "tournaments/referee/player.h"

typedef struct {
    int64_t draw_after; // stones, the opening included; 0 plays until the board is full
    Adjudication adjudication;
    bool sends_board, is_swap2;
} GameTerms;

typedef enum {
    GAME_FINISHED,
    GAME_STOPPED,   // by a link's stop flag
    GAME_UNSTARTED, // a process could not be had, which is no fault of the engine's play
} GameEnd;

// `result->record` comes with the opening, and leaves with the whole game. players[0] moves first
// after the opening, or lays the first stones of Swap2. Engines are started as needed, and one that
// was at fault is killed, so that its next game has a fresh process.
GameEnd referee_play(Player *players[2], const GameTerms *terms, GameResult *result, Error *error);

#endif
