// The pieces that the subcommands' output shares, in JSON and in words.
#ifndef ENGINE_CLI_OUTPUT_H
#define ENGINE_CLI_OUTPUT_H

#include "engine/cli/batch.h"

// Prints "fivefold: ..." on standard error.
void output_complaint(const char *format, ...) PRINTF_LIKE(1, 2);

// The error record of an input: into its output with --json, else as a complaint.
void output_failure(Job *job, const char *cause);

// A JSON record is opened with the fields that all have. Further fields begin with a comma.
void output_open(Job *job, const Game *game);
void output_close(Job *job);

// Adds the field `name` with a list of the job's board's points.
void output_list(Job *job, const char *name, const Point *points, int count);

// Adds `nodes` and `time_ms`.
void output_effort(Job *job, uint64_t nodes, int64_t time_us);

// Adds the fields of `analyze`. A finished game has a result without lines.
void output_analysis(Job *job, const Game *game, const BrainResult *result);

// In words: "games.sgf, game 2".
void output_title(Text *text, const Item *item);

// "black to move", "white won: black's h8 is a foul (overline)" and so on.
void output_status(Text *text, const Game *game, Origin origin);

// "games.sgf: renju 15x15, black to move" and a line end.
void output_heading(Job *job);

// Adds " h8 i9".
void output_points(Text *text, const Point *points, int count, int height, Origin origin);

// Writes "+35", or "+M7" for a win in 7 plies, and returns `text`.
enum { SCORE_TEXT_SIZE = 16 };
char *output_score(char text[SCORE_TEXT_SIZE], const BrainLine *line);

// What a finished game is worth to the side to move, as a line without moves.
BrainLine output_final_line(const Game *game);

#endif
