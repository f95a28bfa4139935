// Yixin-Board's dialect. A PATH is the data of a command that lists a game's moves from the start.
#ifndef ENGINE_PROTOCOL_YIXIN_H
#define ENGINE_PROTOCOL_YIXIN_H

#include "engine/protocol/session.h"

extern const ProtocolCommand YIXIN_COMMANDS[];          // the board, analysis and bans
extern const ProtocolCommand YIXIN_OPENING_COMMANDS[];  // Swap2 and Soosorv
extern const ProtocolCommand YIXIN_TOOL_COMMANDS[];     // the table, the bench and traces
extern const ProtocolCommand YIXIN_ENTRY_COMMANDS[];    // single positions of the database
extern const ProtocolCommand YIXIN_DATABASE_COMMANDS[]; // its branches and files

#endif
