// A session's position database, as its settings ask for it.
#ifndef ENGINE_PROTOCOL_BOOK_H
#define ENGINE_PROTOCOL_BOOK_H

#include "engine/protocol/session.h"

// The database, or NULL if none is wanted or it cannot be had. Trouble becomes a complaint.
Db *book_get(ProtocolSession *session);

// Changes to another file. On failure the old one stays in use.
bool book_change(ProtocolSession *session, const char *path, Error *error);

// Stores the positions that led to the game's, so that its branch hangs together.
void book_keep_path(struct Database *database, const Game *game);

#endif
