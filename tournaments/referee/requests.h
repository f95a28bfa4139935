// The manager's side of the Gomocup protocol: the lines that it sends, and the replies it reads.
#ifndef TOURNAMENTS_REFEREE_REQUESTS_H
#define TOURNAMENTS_REFEREE_REQUESTS_H

#include "engine/base/text.h"
#include "tournaments/referee/engine.h"

// What `INFO time_left` says when there is no match clock.
enum { UNLIMITED_MS = INT32_MAX };

enum { REPLY_MAX_POINTS = 3 };

// START, or RECTSTART for a board that is not square.
void request_start(Text *text, int width, int height);

// The INFO lines that open a game.
void request_settings(Text *text, const EngineSpec *spec, Rule rule);

// BOARD or SWAP2BOARD with the game's moves, for the side to move.
void request_board(Text *text, const Game *game);
void request_swap2(Text *text, const Game *game);

// Reads a line made of "x,y" points alone, and returns their number; 0 for any other line. Points
// past REPLY_MAX_POINTS are counted but not stored. A huge coordinate stays off the board.
int reply_points(const char *line, Point points[REPLY_MAX_POINTS]);

// Whether the line is an ERROR or an UNKNOWN.
bool reply_is_refusal(const char *line);

// Whether the line is a MESSAGE or a DEBUG.
bool reply_is_remark(const char *line);

// Reads the name from a reply to ABOUT.
bool reply_name(const char *line, char name[RECORD_TEXT_SIZE]);

#endif
