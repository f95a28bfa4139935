// Answers queries one after another, with a brain of its own. It is the host of their jobs, and
// turns the records into replies by adding `id` and `done`.
#ifndef ENGINE_API_RESPONDER_H
#define ENGINE_API_RESPONDER_H

#include "engine/api/query.h"

// Where the replies go. Each is one line with its end, and a terminated string.
typedef struct {
    void (*take)(void *context, const char *reply, size_t length, bool is_last);
    void *context;
} ReplySink;

typedef struct Responder Responder;

// It works on the weights of `model`; see brain_create_sharing. NULL when out of memory.
Responder *responder_create(Brain *model);
void responder_destroy(Responder *responder); // may be NULL

// Fails if the query's position is at fault in a way that shows without reading a game file.
bool responder_check(const Query *query, Error *error);

// Gives at least one reply, whatever happens, and marks exactly the last as done. The query is no
// cancel. `db` may be NULL.
void responder_answer(Responder *responder, const Query *query, Db *db, const ReplySink *sink);

// Gives a bad query's one reply. It needs no memory.
void responder_refuse(const char *id, const char *cause, const ReplySink *sink);

// Makes the answer under way, and every later one, end at once with what it has, until
// responder_resume. Safe from any thread.
void responder_stop(Responder *responder);
void responder_resume(Responder *responder);

#endif
