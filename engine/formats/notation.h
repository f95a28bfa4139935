// Points, move lists and board strings as text.
#ifndef ENGINE_FORMATS_NOTATION_H
#define ENGINE_FORMATS_NOTATION_H

#include "engine/game/game.h"

// Where row 1 is.
typedef enum { ORIGIN_TOP, ORIGIN_BOTTOM } Origin;

// Buffer sizes, the terminator included.
enum {
    POINT_TEXT_SIZE = 5,
    MOVES_TEXT_SIZE = 4 * MAX_POINTS + 1,
    BOARD_TEXT_SIZE = MAX_POINTS + MAX_SIDE + 16,
};

// Writes "h8" or "pass", and returns `text`.
char *notation_write_point(char text[POINT_TEXT_SIZE], Point point, int height, Origin origin);

// Writes "h8i9j10" and returns `text`.
char *notation_write_moves(char text[MOVES_TEXT_SIZE], const Point *moves, int count, int height,
                           Origin origin);

// Writes "5/5/2x2/3o1/5 b freestyle" and returns `text`.
char *notation_write_board(char text[BOARD_TEXT_SIZE], const Position *position);

// A move list as it was typed, not yet played.
typedef struct {
    Point moves[MAX_POINTS];
    int count;
    Status result; // by a result at the end, such as 1-0; else STATUS_PLAYING
} MoveList;

bool notation_read_list(const char *text, int width, int height, Origin origin, MoveList *list,
                        Error *error);

// Steps over what may stand between two moves: spaces and commas of any script, '_' and '-'.
const char *notation_skip_separators(const char *text);

// Whether the text is a game's result and no more. "1-0" is a win for black.
bool notation_read_result(const char *text, Status *result);

// Reads a list as bare points of a board, none of them a pass.
bool notation_read_points(const char *text, int width, int height, Origin origin,
                          Point points[MAX_POINTS], int *count, Error *error);

// As game_play_or_pass, with an error that names the move and its number.
bool notation_play(Game *game, Point point, Origin origin, Error *error);

// Plays a move list onto `game`. On failure the game is unchanged and the error names the move.
bool notation_read_moves(const char *text, Origin origin, Game *game, Error *error);

// Plays offsets from the centre, "0,0, 1,-1", as opening files hold them.
bool notation_read_offsets(const char *text, Game *game, Error *error);

bool notation_read_board(const char *text, Position *position, Error *error);

// The same, for a board string that other text may follow. Leaves `*cursor` at that text.
bool notation_scan_board(const char **cursor, Position *position, Error *error);

// Reads "20" or "20x15".
bool notation_read_size(const char *text, int *width, int *height, Error *error);

// Fails unless both sides are from MIN_SIDE to MAX_SIDE.
bool notation_check_size(int64_t width, int64_t height, Error *error);

// As rule_parse, with an error that lists the rules.
bool notation_read_rule(const char *text, Rule *rule, Error *error);

// Reads the name of an opening rule at the start of `text`, such as "Soosyrv-8", and gives the rule
// that it is played under. Returns what follows, or NULL.
const char *notation_read_opening_name(const char *text, Rule *rule);

// "black" or "white".
const char *notation_colour(Stone colour);

#endif
