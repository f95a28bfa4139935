// What the engine tells people: MESSAGE lines about a search, and DEBUG lines that draw the board.
#ifndef ENGINE_PROTOCOL_REPORT_H
#define ENGINE_PROTOCOL_REPORT_H

#include "engine/formats/notation.h"
#include "engine/protocol/state.h"

typedef struct {
    char text[16];
} ReportScore;

typedef struct {
    char text[MOVES_TEXT_SIZE];
} ReportMoves;

// "35", "+M7" or "-M6".
ReportScore report_score(const BrainLine *line);

// A move list, with rows numbered as the manager shows them.
ReportMoves report_moves(const Session *session, const BrainLine *line);

// "MESSAGE depth ... pv ..." for the best line.
void report_search(Session *session, const BrainResult *result);

// "MESSAGE line ..." for each line, if there are several.
void report_alternatives(Session *session, const BrainResult *result);

void report_board(Session *session);

#endif
