// The zone of a win by threats: the cells where one more stone of the defender's could spoil it.
// With that stone anywhere else the same moves still win. So when the attacker would win after a
// pass, only the moves inside the zone can be defences.
#ifndef SEARCH_SOLVER_ZONE_H
#define SEARCH_SOLVER_ZONE_H

#include "engine/board/threats.h"

// Call for each of the attacker's moves, before it is played.
void zone_add_attack(CellSet *zone, Board *board, Cell move);

// Call for each of the defender's turns, with the result of threats_list_replies.
void zone_add_defence(CellSet *zone, Board *board, const Replies *replies);

#endif
