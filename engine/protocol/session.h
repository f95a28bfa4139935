// The state of one manager's dialogue with the engine. A session does no input or output of its
// own, so that it can be driven from memory too.
#ifndef ENGINE_PROTOCOL_SESSION_H
#define ENGINE_PROTOCOL_SESSION_H

#include "engine/api/db.h"
#include "engine/base/random.h"
#include "engine/base/text.h"
#include "engine/game/opening.h"
#include "engine/os/file.h"
#include "engine/protocol/bans.h"
#include "engine/protocol/clock.h"
#include "engine/protocol/input.h"

typedef struct {
    void (*write)(const char *line, size_t size, void *context); // a whole line, with its end
    void (*watch)(Watch watch, void *context);   // before a search, at each depth, and after it
    bool (*reload)(void *context, Error *error); // applies the ini file and the flags again
    void *context;
} SessionHost;

typedef struct ProtocolSession ProtocolSession;

enum { MAX_COMPLAINTS = 8, YIXIN_RULE_RENJU = 2 };

// Carries out a command. A failure changes nothing, and is answered with ERROR.
typedef bool Obey(ProtocolSession *session, const char *arguments, Error *error);

// What follows a command, up to DONE.
typedef enum {
    DATA_NONE,
    DATA_STONES,     // x,y,owner
    DATA_POINTS,     // x,y
    DATA_WORDS_PATH, // arguments, which are the rest of the line or a quoted text, and then x,y
    DATA_ANY_POINTS, // x,y, of which the board sends impossible ones on purpose: no ERROR for those
} DataKind;

// A table of these ends with a NULL name.
typedef struct {
    const char *name;
    Obey *obey; // with data: called at DONE, which is in `session->block`
    DataKind data;
    bool needs_board;
} ProtocolCommand;

// The data lines of a command, while they are being read.
typedef struct {
    const ProtocolCommand *command; // NULL between commands
    Text arguments;
    Stones stones;
    bool failed;
    Error error; // the first one
} DataBlock;

// The position database. It is opened when first needed, since its settings come in any order.
typedef struct {
    char path[OS_PATH_SIZE]; // empty for none, or for Yixin-Board's default
    Db *db;                  // NULL when closed
    bool is_current;         // `db` is what the settings ask for, or the best that could be had
} SessionBook;

struct ProtocolSession {
    Brain *brain;
    SessionHost host;
    InfoSettings settings;
    MatchClock clock;
    int64_t arrival_us; // of the line being obeyed
    Random random;
    uint64_t game_seed;

    Stones stones;
    Owner mover;           // whose turn it is, as far as the engine can tell
    bool may_change_sides; // the board was set or taken back since the last stone was put down
    DataBlock block;

    bool is_yixin;     // points are row,column, and rule 2 is renju
    bool is_original;  // Yixin-Board as first published, and not dhbloo's fork
    bool skips_points; // after a yx command that the engine does not know
    Bans bans;
    Opening opening; // as the engine's last decision in one left it
    SessionBook book;

    Watch watch;
    bool may_ponder;
    bool wants_draw; // the search for its last move did not favour the engine
    BrainResult result;
    DbLesson lesson;
    const char *told_shortage;
    Error complaints[MAX_COMPLAINTS];
    int complaint_count;
};

// Borrows the brain. NULL when out of memory.
ProtocolSession *session_create(Brain *brain, const SessionHost *host);
void session_destroy(ProtocolSession *session);

// As settings_set, and the keys `weights`, `database` and the search's parameters.
bool session_set(ProtocolSession *session, const char *key, const char *value, Error *error);

// Holds a complaint for the next move request, because managers read no earlier.
void session_complain(ProtocolSession *session, const char *format, ...) PRINTF_LIKE(2, 3);

Rule session_rule(const ProtocolSession *session);
void session_position(const ProtocolSession *session, Owner mover, Position *position);

// The same with its moves, if the order of the stones is that of a game.
void session_game(const ProtocolSession *session, Owner mover, Game *game);

// Replaces the stones with the moves of a game, in which the engine has `colour`.
void session_set_moves(ProtocolSession *session, const Game *game, Stone colour);

#endif
