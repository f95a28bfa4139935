// A game between a person and the engine, or two people, from its opening on, with the actions that
// were taken back. After the opening, a move is an ACTION_POINT, which may hold a pass.
#ifndef ENGINE_CLI_DUEL_H
#define ENGINE_CLI_DUEL_H

#include "engine/api/db.h"
#include "engine/api/request.h"
#include "engine/base/random.h"
#include "engine/game/opening.h"

// The people's seats. The first is black until somebody swaps.
enum { SIDE_BLACK = SEAT_FIRST, SIDE_WHITE = SEAT_SECOND, SIDE_BOTH };

typedef struct {
    Request request;  // `level` can change in the course of play
    OpeningRule rule; // of new games
    int side;
    Brain *brain;
    Db *db; // may be NULL
    Random random;
    uint64_t game_seed;
    Opening opening;
    Record record;
    OpeningAction undone[MAX_POINTS + OPENING_MAX_ACTIONS]; // the next to redo comes last
    int undone_count;
    Notes notes; // for the dialogue to take
} Duel;

// What the engine would do next: one move, or in an opening several actions.
typedef struct {
    int count;
    OpeningAction actions[OPENING_MAX_ACTIONS];
    BrainLine line; // for a move
} DuelAdvice;

// Starts on the empty board of `record`. Fails, changing nothing, if the opening rule cannot.
bool duel_new_game(Duel *duel, Error *error);

// Goes on from a game that has no opening rule.
void duel_resume(Duel *duel, const Record *record);

// The opening's task; after it, PHASE_OVER with the seat that is to move.
OpeningTask duel_task(const Duel *duel);

bool duel_is_engines_turn(const Duel *duel);

// Refuses a forbidden point, since renju has a pass.
bool duel_act(Duel *duel, OpeningAction action, Error *error);

// For a game that is not over. Ctrl-C hurries it. Fails for want of memory.
bool duel_think(Duel *duel, Level level, DuelAdvice *advice, Error *error);

// Both go to the nearest point at which a person is to act.
bool duel_undo(Duel *duel, Error *error);
bool duel_redo(Duel *duel, Error *error);

#endif
