// A game between a person and the engine, or two people, with the moves that were taken back.
#ifndef ENGINE_CLI_SESSION_H
#define ENGINE_CLI_SESSION_H

#include "engine/cli/settings.h"
#include "engine/os/file.h"

typedef struct {
    Settings settings; // `side` and `level` can change in the course of play
    Brain *brain;
    Record record;
    Point undone[MAX_POINTS]; // the next to redo comes last
    int undone_count;
    char saved_path[OS_PATH_SIZE]; // where this game was last saved
} Session;

// Both start afresh. Loading takes the first of what the inputs of `from` name, and changes
// nothing when it fails.
void session_new_game(Session *session);
bool session_load(Session *session, const Settings *from, Error *error);

// A path that ends in .psq gets that format, any other SGF. Unless `overwrite` is set, the only
// file that can be replaced is the one that this game was last saved to.
bool session_save(Session *session, const char *path, bool overwrite, Error *error);

bool session_is_engines_turn(const Session *session);

// Refuses a forbidden point while there is any other to play on.
bool session_play(Session *session, Point point, Error *error);

// The engine's choice for the side to move, in a game that is not over. Ctrl-C hurries it.
BrainLine session_think(Session *session, Level level);

// Both go to the nearest position in which a person is to move.
bool session_undo(Session *session, Error *error);
bool session_redo(Session *session, Error *error);

#endif
