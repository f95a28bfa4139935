// The inside of a session, shared by the files that carry out its commands.
#ifndef ENGINE_PROTOCOL_STATE_H
#define ENGINE_PROTOCOL_STATE_H

#include "engine/protocol/clock.h"
#include "engine/protocol/session.h"
#include "engine/protocol/stones.h"

enum { MAX_COMPLAINTS = 8 };

// Carries out a command. A failure changes nothing, and is answered with ERROR.
typedef bool Obey(Session *session, const char *arguments, Error *error);

// What follows a command, up to DONE.
typedef enum {
    DATA_NONE,
    DATA_STONES, // x,y,owner
    DATA_POINTS, // x,y
} Data;

typedef struct {
    const char *name;
    Obey *obey; // with data: called at DONE, which is in `session->block`
    Data data;
    bool needs_board;
} Command;

// The data lines of a command, while they are being read.
typedef struct {
    const Command *command; // NULL between commands
    Stones stones;
    bool failed;
    Error error; // the first one
} Block;

// What to pass over after a command of Yixin-Board that the engine lacks.
typedef enum { SKIP_NOTHING, SKIP_LINE, SKIP_POINTS } Skip;

struct Session {
    Brain *brain;
    SessionHost host;
    Settings settings;
    Clock clock;
    int64_t arrival_us; // of the line being obeyed

    Stones stones;
    Owner mover;     // whose turn it is, as far as the engine can tell
    bool taken_back; // since the last stone was put down
    Block block;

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

// Both tables end with a NULL name.
extern const Command GOMOCUP_COMMANDS[];
extern const Command YIXIN_COMMANDS[];

Rule session_rule(const Session *session);
void session_position(const Session *session, Owner mover, Position *position);

#endif
