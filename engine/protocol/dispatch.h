// Takes a manager's lines to the commands that they name.
#ifndef ENGINE_PROTOCOL_DISPATCH_H
#define ENGINE_PROTOCOL_DISPATCH_H

#include "engine/protocol/session.h"

// Obeys one line, which it may cut up. END is the caller's business.
void dispatch_line(ProtocolSession *session, InputLine *line);

#endif
