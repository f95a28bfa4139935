// What the engine tells people: MESSAGE lines about a search, and DEBUG lines that draw the board.
#ifndef ENGINE_PROTOCOL_REPORT_H
#define ENGINE_PROTOCOL_REPORT_H

#include "engine/formats/notation.h"
#include "engine/protocol/session.h"

typedef struct {
    char text[16];
} ReportScore;

typedef struct {
    char text[MOVES_TEXT_SIZE];
} ReportMoves;

// "35", "+M7" or "-M6".
ReportScore report_score(const BrainLine *line);

// A move list, with rows numbered as the manager shows them.
ReportMoves report_moves(const ProtocolSession *session, const BrainLine *line);

// "MESSAGE depth ... pv ..." for the best line.
void report_search(ProtocolSession *session, const BrainResult *result);

// "MESSAGE line ..." for each line, if there are several.
void report_alternatives(ProtocolSession *session, const BrainResult *result);

// Sends the best moves and lines so far, for Yixin-Board to mark.
void report_realtime(ProtocolSession *session, const BrainResult *result);

void report_board(ProtocolSession *session);

#endif
