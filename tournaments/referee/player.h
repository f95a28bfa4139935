// One engine's side of a game: its process, its clock, and what it knows of the board.
#ifndef TOURNAMENTS_REFEREE_PLAYER_H
#define TOURNAMENTS_REFEREE_PLAYER_H

#include "tournaments/records/result.h"
#include "tournaments/referee/link.h"
#include "tournaments/referee/requests.h"

// How long a move may take when no clock runs: Gomocup's longest turn.
enum { UNTIMED_MOVE_MS = 300000 };

// Hears a warning as soon as there is cause for it, on the thread that plays the game.
typedef struct {
    void (*call)(void *context, const char *warning);
    void *context;
} WarningHandler;

// Set up `link` and `on_warning`, and zero the rest. The process stays for the next game.
typedef struct {
    Link link;
    WarningHandler on_warning;
    int64_t left_us;      // on the match clock
    int64_t overshoot_us; // the worst of this game
    bool has_moved;       // so that it knows the board but for the last move
    bool has_answered;    // in this game, after which it has had its say on its settings
    Text request;
    // After a call that returned false:
    Reason fault;
    Error detail;
} Player;

typedef struct {
    int count; // 0 for SWAP
    Point points[REPLY_MAX_POINTS];
    char line[64]; // as the engine wrote it
    int64_t time_ms;
    MoveReport report;
} EngineAnswer;

// Ends the engine. The player can be used again.
void player_leave(Player *player);

// Begins a game with a running engine.
bool player_begin(Player *player, const Position *board);

// Asks for a move. The answer has come in time, and is not judged otherwise.
bool player_move(Player *player, const Game *game, bool sends_board, EngineAnswer *answer);
bool player_swap2(Player *player, const Game *game, EngineAnswer *answer);

// Fails if the engine has passed its memory limit at any time.
bool player_check_memory(Player *player);

// Starts the engine once, to see that it can be started. If `spec` has no name, it gets the one
// that the engine gives to ABOUT, or else that of the program.
bool player_introduce(EngineSpec *spec, const Position *board, const atomic_bool *stop,
                      Error *error);

#endif
