// What the database knows of a position, in Yixin-Board's terms, and how its commands reach it.
#ifndef ENGINE_PROTOCOL_YIXIN_RECORD_H
#define ENGINE_PROTOCOL_YIXIN_RECORD_H

#include "engine/protocol/session.h"
#include "engine/store/database.h"

enum { YIXIN_UNDECIDED = -1, YIXIN_EXACT = 3 };

typedef struct {
    int label; // 'w', 'l', a mark or YIXIN_UNDECIDED: for the side that has just moved
    int value; // for the side to move
    int depth, bound;
    int plies;       // of a win or loss, with the move just made; 0 when unknown
    char display[8]; // "w7", "l*", "63%", a mark, or empty
} YixinRecord;

YixinRecord yixin_record(const Finding *own, const Finding *imported);

// The imported finding that a record stands for.
Finding yixin_finding(const YixinRecord *record);

// One command's piece of work on the database, at the end of its PATH if it has one.
typedef struct {
    ProtocolSession *session;
    Database *database;
    const char *arguments;
    Game game;
    DatabaseEntry entry; // of the game's position
    bool is_stored;
} YixinVisit;

typedef bool YixinWork(YixinVisit *visit, Error *error);

// Does the work and commits it. Fails when no database is open, or `writes` and it is only read.
bool yixin_visit(ProtocolSession *session, const char *arguments, bool writes, YixinWork *work,
                 Error *error);

// Sends the REFRESH list of the moves from the visit's position.
void yixin_send_moves(YixinVisit *visit);

// Defines the Obey function `obey_work`.
#define YIXIN_OBEY(work, writes)                                                                   \
    static bool obey_##work(ProtocolSession *session, const char *arguments, Error *error) {       \
        return yixin_visit(session, arguments, writes, work, error);                               \
    }

#endif
