// One manager's dialogue with the engine: lines in, lines out. It does no input or output of its
// own, so that it can be driven from memory too.
#ifndef ENGINE_PROTOCOL_SESSION_H
#define ENGINE_PROTOCOL_SESSION_H

#include "engine/protocol/input.h"
#include "engine/protocol/settings.h"

typedef struct {
    void (*write)(const char *line, size_t size, void *context); // a whole line, with its end
    void (*watch)(Watch watch, void *context); // before a search, at each depth, and after it
    void *context;
} SessionHost;

typedef struct Session Session;

// Borrows the brain. NULL when out of memory.
Session *session_create(Brain *brain, const SessionHost *host);
void session_destroy(Session *session);

// As settings_set, and the key `weights`.
SettingResult session_set(Session *session, const char *key, const char *value, Error *error);

// Holds a complaint for the next move request, because managers read no earlier.
void session_complain(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

// Obeys one line, which it may cut up. END is the caller's business.
void session_obey(Session *session, Line *line);

// If pondering is on and the opponent is to move, thinks until the host stops the brain.
void session_ponder(Session *session);

#endif
