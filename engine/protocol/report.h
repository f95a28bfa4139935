// What the engine tells people: MESSAGE lines about a search, and DEBUG lines that draw the board.
#ifndef ENGINE_PROTOCOL_REPORT_H
#define ENGINE_PROTOCOL_REPORT_H

#include "engine/formats/notation.h"
#include "engine/protocol/session.h"

typedef struct {
    char text[MOVES_TEXT_SIZE];
} ReportMoves;

// A move list, with rows numbered as the manager shows them.
ReportMoves report_moves(const ProtocolSession *session, const Point *points, int count);

// Sends the complaints that have waited.
void report_complaints(ProtocolSession *session);

// "MESSAGE depth ... pv ..." for the best line.
void report_search(ProtocolSession *session, const BrainResult *result);

// "MESSAGE line ..." for each line, if there are several.
void report_alternatives(ProtocolSession *session, const BrainResult *result);

// Sends the best moves and lines so far, for Yixin-Board to mark.
void report_realtime(ProtocolSession *session, const BrainResult *result);

void report_board(ProtocolSession *session);

#endif
