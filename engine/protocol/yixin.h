// Yixin-Board's dialect. Its commands are in YIXIN_COMMANDS.
#ifndef ENGINE_PROTOCOL_YIXIN_H
#define ENGINE_PROTOCOL_YIXIN_H

#include "engine/protocol/state.h"

enum { YIXIN_RULE_RENJU = 2 };

// Passes over a yx command that the engine lacks, and prepares to pass over its data.
void yixin_decline(Session *session, const char *name);

// Whether the line is such data.
bool yixin_skips(Session *session, const char *line);

// Sends the best moves and lines so far, for the board to mark.
void yixin_show(Session *session, const BrainResult *result);

#endif
