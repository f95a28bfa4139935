// The pieces that the subcommands' output in words shares.
#ifndef ENGINE_CLI_OUTPUT_H
#define ENGINE_CLI_OUTPUT_H

#include "engine/api/job.h"
#include "engine/api/score.h"

// "black to move", "white won: black's h8 is a foul (overline)" and so on.
void output_status(Text *text, const Game *game, Origin origin);

// "games.sgf: renju 15x15, black to move" and a line end.
void output_heading(Job *job);

// "opening: Kagetsu (D4)" and a line end, for a game of renju that begins with a named one.
void output_opening(Text *text, const Game *game);

// Adds " h8 i9".
void output_points(Text *text, const Point *points, int count, Axes axes);

// "depth 9, 5000 nodes, 12 ms"; and a line's score, win rate and moves.
void output_effort(Text *text, const BrainResult *result);
void output_line(Text *text, const BrainLine *line, Axes axes);

// The effort, which closes a bracket, and then every line with its number.
void output_search(Text *text, const BrainResult *result, Axes axes);

// Whether standard output is a terminal, and NO_COLOR is not set.
bool output_has_colour(void);

#endif
