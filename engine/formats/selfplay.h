// Self-play games on disk. A file is a run of records that each stand alone, with their own version
// and checksum, so files can be appended to and joined with cat. docs/training.md has the layout.
#ifndef ENGINE_FORMATS_SELFPLAY_H
#define ENGINE_FORMATS_SELFPLAY_H

#include "engine/game/game.h"

#include <stddef.h>

typedef struct {
    Point played;
    bool searched; // not so for the opening, forced moves and followed ones
    Point best;    // differs from `played` where the game was made to stray
    int score;     // of `best`, for the mover
} PlayedMove;

// A position off the game's path, such as a search meets: a few other moves, and a search there.
enum { MAX_BRANCH_MOVES = 4 };
typedef struct {
    int turn; // whose move the first of `moves` replaces
    int length;
    Point moves[MAX_BRANCH_MOVES];
    Point best;
    int score;
} Branch;

enum { MAX_FOLLOW = 15 };

// What made a game. All zeros in a record of version 1.
typedef struct {
    uint32_t weights; // their checksum
    uint32_t nodes;
    uint8_t branch_percent;
    bool one_rule, one_size; // were asked for, instead of the mix
    uint8_t follow;          // moves of each best line that are played after its first, unsearched
} Provenance;

typedef struct {
    Rule rule;
    int width, height;
    uint32_t number; // within its run
    uint32_t seed;   // of its run
    Status status;   // STATUS_PLAYING if it was cut short, or stopped at a proof
    int turn_count;  // black moves first
    PlayedMove turns[MAX_POINTS];
    int branch_count; // at most one a turn, in their order
    Branch branches[MAX_POINTS];
    Provenance provenance;
} PlayedGame;

enum { MAX_RECORD_BYTES = 32 + (10 + 2 * MAX_BRANCH_MOVES) * MAX_POINTS };

// Returns the record's size.
size_t games_encode(const PlayedGame *game, uint8_t record[MAX_RECORD_BYTES]);

// Returns the size of the record at the front of `bytes`, or 0 if there is no sound one.
size_t games_decode(const uint8_t *bytes, size_t size, PlayedGame *game);

// The sound records of any number of files. All zeros is empty.
typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t *starts; // of each record, in `bytes`
    size_t count, capacity;
    size_t skipped; // bytes that were torn or damaged
} GameStore;

// Adds a file's games. Fails, changing nothing, on a file of another sort or a later version.
bool games_load(GameStore *store, const char *path, Error *error);
void games_get(const GameStore *store, size_t index, PlayedGame *game);
void games_free(GameStore *store);

#endif
