// What a position's children say about it, and how that travels up to its parents.
#ifndef ENGINE_STORE_BACKUP_H
#define ENGINE_STORE_BACKUP_H

#include "engine/game/game.h"
#include "engine/store/database.h"

// A move to a stored position. The findings are that position's, turned to the view of the side
// that makes the move, with the move at the head of their lines.
typedef struct {
    Point move;
    Finding own, imported;
} OutlookMove;

// Nearly a megabyte: keep it on the heap.
typedef struct {
    bool is_stored;
    Finding own, imported; // the position's, with its children's backed up into them
    int move_count;
    OutlookMove moves[MAX_POINTS]; // row by row; mirror images are all listed
} Outlook;

// NULL when out of memory, which fails the database's piece of work. The caller frees it.
Outlook *backup_outlook(Database *database, const Position *position);

// Whether a move's own finding is informed enough to overrule the search of its position.
bool backup_counts(const Finding *own, const OutlookMove *move);

// Whether the best known move has turned out so much worse that an unknown one may well beat it.
bool backup_is_doubtful(const Finding *own);

// Adds a finding of our own, and settles the position.
void backup_add(Database *database, const Position *position, const Finding *own);

// backup_settle stores what the children say of the position's own finding. backup_climb settles
// every stored parent that the finding bears on, and so on upwards. The first does the second too.
void backup_settle(Database *database, const Position *position);
void backup_climb(Database *database, const Position *position, const Finding *own);

// Carries a proof of the game's last position back along its moves, also to positions that were not
// stored before.
void backup_along(Database *database, const Game *game);

#endif
