// The commands of the Gomocup protocol, and DUMP.
#ifndef ENGINE_PROTOCOL_GOMOCUP_H
#define ENGINE_PROTOCOL_GOMOCUP_H

#include "engine/protocol/session.h"

extern const ProtocolCommand GOMOCUP_COMMANDS[];

#endif
