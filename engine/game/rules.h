// The five rules, written plainly: scan the line, count the stones. The referee and the front ends
// use this module, and tests hold the fast board to it.
#ifndef ENGINE_GAME_RULES_H
#define ENGINE_GAME_RULES_H

#include "engine/game/position.h"

typedef enum { STATUS_PLAYING, STATUS_BLACK_WON, STATUS_WHITE_WON, STATUS_DRAW } Status;

typedef enum { FOUL_NONE, FOUL_DOUBLE_FOUR, FOUL_DOUBLE_THREE, FOUL_OVERLINE } Foul;

// A winning row of stones, from one end to the other.
typedef struct {
    int length;
    Point points[MAX_SIDE];
} Run;

// "freestyle", "standard", "renju", "caro" or "caro6".
const char *rule_name(Rule rule);

// The value of `INFO rule`: 0, 1, 4, 9 or 8.
int rule_number(Rule rule);

// Reads a name in any letter case, or one of the five numbers.
bool rule_parse(const char *text, Rule *rule);

// "playing", "black_won", "white_won" or "draw".
const char *status_name(Status status);

// "double four", "double three" or "overline".
const char *foul_name(Foul foul);

// Whether a stone of `colour` on `point` is part of a win, whatever stands there now. `run` may be
// NULL. Directions are tried in Piskvork's order: down, falling diagonal, across, rising diagonal.
bool rules_wins(const Position *position, Point point, Stone colour, Run *run);

// Why black may not play on the empty `point`, whoever is to move. FOUL_NONE outside renju.
Foul rules_foul(const Position *position, Point point);

// Judges the stones alone: a win on the board, else a draw if it is full. A foul cannot be seen
// without the order of moves; Game knows it. `run` may be NULL.
Status rules_status(const Position *position, Run *run);

#endif
