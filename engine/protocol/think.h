// Searching on a session's behalf, and saying what was found.
#ifndef ENGINE_PROTOCOL_THINK_H
#define ENGINE_PROTOCOL_THINK_H

#include "engine/protocol/session.h"

// Does now what the next search would do on its clock.
void think_prepare(ProtocolSession *session);

// Every answer that takes thought lies between these two. The first sends the complaints that have
// waited, and the second charges the clock.
BrainLimits think_begin(ProtocolSession *session);
void think_end(ProtocolSession *session, const BrainLimits *limits);

// Fails unless `needed` points are free, the last of them for the engine's move.
bool think_check_room(const Stones *stones, int needed, Error *error);

// Finds the engine's move, plays it and answers. A point must be free. With `lines` above 0 this is
// analysis, which scores so many moves; MAX_POINTS scores every one, whatever nbestsym says.
void think_and_move(ProtocolSession *session, int lines);

// The same for the one or two moves that leave the engine's score nearest `target`.
void think_and_balance(ProtocolSession *session, int stones, int target);

// Puts the engine's stone down and answers with it.
void think_answer(ProtocolSession *session, Point move);

// If pondering is on and the opponent is to move, searches until the host stops the brain, to leave
// the answers to its moves in the table.
void think_ponder(ProtocolSession *session);

#endif
