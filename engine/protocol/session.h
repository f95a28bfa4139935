// The state of one manager's dialogue with the engine. A session does no input or output of its
// own, so that it can be driven from memory too.
#ifndef ENGINE_PROTOCOL_SESSION_H
#define ENGINE_PROTOCOL_SESSION_H

#include "engine/protocol/clock.h"
#include "engine/protocol/input.h"
#include "engine/protocol/stones.h"

typedef struct {
    void (*write)(const char *line, size_t size, void *context); // a whole line, with its end
    void (*watch)(Watch watch, void *context); // before a search, at each depth, and after it
    void *context;
} SessionHost;

typedef struct ProtocolSession ProtocolSession;

enum { MAX_COMPLAINTS = 8, YIXIN_RULE_RENJU = 2 };

// Carries out a command. A failure changes nothing, and is answered with ERROR.
typedef bool Obey(ProtocolSession *session, const char *arguments, Error *error);

// What follows a command, up to DONE.
typedef enum {
    DATA_NONE,
    DATA_STONES, // x,y,owner
    DATA_POINTS, // x,y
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
    Stones stones;
    bool failed;
    Error error; // the first one
} DataBlock;

// What to pass over after a command of Yixin-Board that the engine lacks.
typedef enum { SKIP_NOTHING, SKIP_LINE, SKIP_POINTS } Skip;

struct ProtocolSession {
    Brain *brain;
    SessionHost host;
    InfoSettings settings;
    MatchClock clock;
    int64_t arrival_us; // of the line being obeyed

    Stones stones;
    Owner mover;     // whose turn it is, as far as the engine can tell
    bool taken_back; // since the last stone was put down
    DataBlock block;

    bool is_yixin; // points are row,column, and rule 2 is renju
    Skip skip;
    Stones blocked; // by yxblock

    Watch watch;
    bool may_ponder;
    BrainResult result;
    const char *told_shortage;
    Error complaints[MAX_COMPLAINTS];
    int complaint_count;
};

// Borrows the brain. NULL when out of memory.
ProtocolSession *session_create(Brain *brain, const SessionHost *host);
void session_destroy(ProtocolSession *session);

// As settings_set, and the key `weights`.
SettingResult session_set(ProtocolSession *session, const char *key, const char *value,
                          Error *error);

// Holds a complaint for the next move request, because managers read no earlier.
void session_complain(ProtocolSession *session, const char *format, ...) PRINTF_LIKE(2, 3);

Rule session_rule(const ProtocolSession *session);
void session_position(const ProtocolSession *session, Owner mover, Position *position);

#endif
