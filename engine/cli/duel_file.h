// Loading and saving a duel, so that a study's variations, comments and marks come through whole.
#ifndef ENGINE_CLI_DUEL_FILE_H
#define ENGINE_CLI_DUEL_FILE_H

#include "engine/cli/duel.h"
#include "engine/game/tree.h"
#include "engine/os/file.h"

// All zeros is a game that has been in no file.
typedef struct {
    Tree study;    // has no root unless the game came from a file
    TreeNode *end; // where `line` ends in it
    Game line;     // as last loaded or saved
    char saved_path[OS_PATH_SIZE];
} DuelFile;

void duel_file_forget(DuelFile *file);

// Goes on from the first game that `input` names, after `ply` moves unless that is NOT_GIVEN.
// Changes nothing when it fails.
bool duel_file_load(DuelFile *file, Duel *duel, char *input, int ply, Error *error);

// A path that ends in .psq or .lib gets that format, any other SGF. The game becomes the study's
// main line. Unless `overwrite` is set, the only file that can be replaced is the one that this
// game was last saved to.
bool duel_file_save(DuelFile *file, Duel *duel, const char *path, bool overwrite, Error *error);

#endif
