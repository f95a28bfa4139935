// Queries in a queue, and threads that answer them side by side.
#ifndef ENGINE_API_SERVER_H
#define ENGINE_API_SERVER_H

#include "engine/api/responder.h"

enum { SERVER_MAX_JOBS = 256, SERVER_QUEUE_BYTES = 64 << 20 };

// All that it points to must outlive the server.
typedef struct {
    const Request *defaults; // see query_parse; its weights are the server's
    int jobs;
    int queue_limit; // how many queries may wait while every thread is busy
    Db *db;          // may be NULL
    ReplySink sink;  // called from several threads, but by one at a time
} ServerOptions;

typedef struct Server Server;

// NULL on failure, as when not one thread can be started.
Server *server_start(const ServerOptions *options, Error *error);

// How many threads it has: fewer than `jobs` when the system would give no more.
int server_job_count(const Server *server);

// Queues a query, obeys a cancel, or refuses the text. It never waits for a search. One thread
// submits, and then finishes.
void server_submit(Server *server, const char *text);

// Cancels the queries that have no limit, answers the rest, and frees the server.
void server_finish(Server *server);

// For when nobody reads the replies any more: stops all work, now and later. Safe from the sink.
void server_abandon(Server *server);

#endif
