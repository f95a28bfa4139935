// A game between a person and the engine, or two people, with the moves that were taken back.
#ifndef ENGINE_CLI_DUEL_H
#define ENGINE_CLI_DUEL_H

#include "engine/api/request.h"
#include "engine/os/file.h"

enum { SIDE_BLACK = BLACK, SIDE_WHITE = WHITE, SIDE_BOTH };

typedef struct {
    Request request; // `level` can change in the course of play
    int side;        // of the people
    Brain *brain;
    Record record;
    Point undone[MAX_POINTS]; // the next to redo comes last
    int undone_count;
    char saved_path[OS_PATH_SIZE]; // where this game was last saved
} Duel;

// Both start afresh. Loading takes the first game that `input` names, after `ply` moves unless
// that is NOT_GIVEN, and changes nothing when it fails.
void duel_new_game(Duel *duel);
bool duel_load(Duel *duel, char *input, int ply, Error *error);

// A path that ends in .psq gets that format, any other SGF. Unless `overwrite` is set, the only
// file that can be replaced is the one that this game was last saved to.
bool duel_save(Duel *duel, const char *path, bool overwrite, Error *error);

bool duel_is_engines_turn(const Duel *duel);

// Refuses a forbidden point while there is any other to play on.
bool duel_play(Duel *duel, Point point, Error *error);

// The engine's choice for the side to move, in a game that is not over. Ctrl-C hurries it.
BrainLine duel_think(Duel *duel, Level level);

// Both go to the nearest position in which a person is to move.
bool duel_undo(Duel *duel, Error *error);
bool duel_redo(Duel *duel, Error *error);

#endif
