// Searching on a session's behalf, and saying what was found.
#ifndef ENGINE_PROTOCOL_THINK_H
#define ENGINE_PROTOCOL_THINK_H

#include "engine/protocol/state.h"

// Does now what the next search would do on its clock.
void think_prepare(Session *session);

// Every answer that takes thought lies between these two. The first sends the complaints that have
// waited, and the second charges the clock.
BrainLimits think_begin(Session *session);
void think_end(Session *session, const BrainLimits *limits);

// Fails unless `needed` points are free, the last of them for the engine's move.
bool think_check_room(const Stones *stones, int needed, Error *error);

// Finds the engine's move, plays it and answers. A point must be free. With `lines` above 0 this is
// analysis, which scores so many moves.
void think_and_move(Session *session, int lines);

// Puts the engine's stone down and answers with it.
void think_answer(Session *session, Point move);

// Searches the opponent's position, to leave the answers to its moves in the brain's table.
void think_ponder(Session *session);

#endif
