// Yixin-Board's dialect.
#ifndef ENGINE_PROTOCOL_YIXIN_H
#define ENGINE_PROTOCOL_YIXIN_H

#include "engine/protocol/session.h"

extern const ProtocolCommand YIXIN_COMMANDS[];

// Passes over a yx command that the engine lacks, and prepares to pass over its data.
void yixin_decline(ProtocolSession *session, const char *name);

// Whether the line is such data.
bool yixin_skips(ProtocolSession *session, const char *line);

#endif
