// The engine's seat in an opening, for Gomocup's Swap2 and Yixin-Board's dialogues.
#ifndef ENGINE_PROTOCOL_SEAT_H
#define ENGINE_PROTOCOL_SEAT_H

#include "engine/protocol/session.h"

// Sets up the opening that lays these points. A manager does not say who swapped, which does not
// matter to the seat that is due. `fifths` is named wherever the rule asks for a number.
bool seat_replay(const ProtocolSession *session, OpeningRule rule, const Point *points, int count,
                 int fifths, Opening *opening, Error *error);

// Decides for the seat that is due, reports the search, and leaves the outcome in
// `session->opening` and on the board. Returns the engine's colour afterwards.
Stone seat_decide(ProtocolSession *session, const Opening *opening);

#endif
