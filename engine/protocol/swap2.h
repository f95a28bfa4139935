// The engine's part in a Swap2 opening. Both calls leave their search in `session->result`, and
// report it.
#ifndef ENGINE_PROTOCOL_SWAP2_H
#define ENGINE_PROTOCOL_SWAP2_H

#include "engine/protocol/session.h"

enum { SWAP2_OFFER = 3, SWAP2_COUNTER_OFFER = 5 };

// Picks three stones for the empty board, black, white and black, that favour neither colour.
void swap2_offer(ProtocolSession *session, Point stones[SWAP2_OFFER]);

// The colour to take in a position with white to move. White's best move is then in the result.
Stone swap2_choose(ProtocolSession *session, const Position *position);

#endif
