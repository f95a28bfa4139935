#include "engine/api/server.h"

#include "engine/os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// A query as it waits. It stays text, which is many times smaller than a Query.
typedef struct Ticket {
    struct Ticket *next;
    size_t bytes;
    int priority;
    bool is_endless;
    const char *id; // behind the text
    char text[];
} Ticket;

// A thread, and the query that it is answering.
typedef struct {
    Server *server;
    OsThread *thread;
    Responder *responder;
    Ticket *ticket;
} Seat;

struct Server {
    ServerOptions options;
    Responder *spare; // always stopped: it answers a query that is cancelled in the queue
    Seat seats[SERVER_MAX_JOBS];
    int seat_count;

    OsMonitor *sending; // taken before `monitor`, when both are
    ReplySink sink;

    OsMonitor *monitor; // guards the rest, and the seats' tickets
    Ticket *first, *last;
    int open_count; // waiting or under way
    size_t open_bytes;
    bool is_closing;
    atomic_bool is_abandoned;
};

static void send(void *context, const char *reply, size_t length, bool is_last) {
    Server *server = context;
    os_monitor_lock(server->sending);
    if (!server->is_abandoned)
        server->options.sink.take(server->options.sink.context, reply, length, is_last);
    os_monitor_unlock(server->sending);
}

// Frees the seat before the last reply goes out, so that a client that counts its open requests
// never meets a full queue.
static void send_from_seat(void *context, const char *reply, size_t length, bool is_last) {
    Seat *seat = context;
    Server *server = seat->server;
    if (is_last) {
        os_monitor_lock(server->monitor);
        server->open_count--;
        server->open_bytes -= seat->ticket->bytes;
        seat->ticket = NULL;
        os_monitor_unlock(server->monitor);
    }
    send(server, reply, length, is_last);
}

// Frees the ticket.
static void answer(Server *server, Responder *responder, Ticket *ticket, const ReplySink *sink) {
    Query query;
    Error error;
    bool is_spare = responder == server->spare;
    if (query_parse(&query, ticket->text, server->options.defaults, &error)) {
        if (is_spare)
            query.request.threads = query.request.hash_mb = 1;
        responder_answer(responder, &query, is_spare ? NULL : server->options.db, sink);
    } else {
        responder_refuse(ticket->id, error.text, sink);
    }
    query_free(&query);
    free(ticket);
}

// NULL when there will be no more.
static Ticket *take(Seat *seat) {
    Server *server = seat->server;
    os_monitor_lock(server->monitor);
    while (!server->first && !server->is_closing)
        os_monitor_wait(server->monitor);
    Ticket *ticket = server->is_abandoned ? NULL : server->first;
    if (ticket) {
        server->first = ticket->next;
        seat->ticket = ticket;
        responder_resume(seat->responder);
    }
    os_monitor_unlock(server->monitor);
    return ticket;
}

static void work(void *argument) {
    Seat *seat = argument;
    for (Ticket *ticket; (ticket = take(seat)) != NULL;)
        answer(seat->server, seat->responder, ticket, &(ReplySink){send_from_seat, seat});
}

// Behind all of its own priority or a higher one.
static void insert(Server *server, Ticket *ticket) {
    Ticket **link = &server->first;
    if (server->first && server->last->priority >= ticket->priority)
        link = &server->last->next;
    while (*link && (*link)->priority >= ticket->priority)
        link = &(*link)->next;
    ticket->next = *link;
    *link = ticket;
    if (!ticket->next)
        server->last = ticket;
    server->open_count++;
    server->open_bytes += ticket->bytes;
}

static bool enqueue(Server *server, const Query *query, const char *text, Error *error) {
    size_t text_size = strlen(text) + 1;
    size_t id_size = strlen(query->id) + 1;
    Ticket *ticket = malloc(sizeof *ticket + text_size + id_size);
    if (!ticket)
        return FAIL(error, "out of memory");
    *ticket = (Ticket){
        .bytes = text_size, .priority = query->priority, .is_endless = query_is_endless(query)};
    memcpy(ticket->text, text, text_size);
    ticket->id = memcpy(ticket->text + text_size, query->id, id_size);
    os_monitor_lock(server->monitor);
    bool fits = server->open_count - server->seat_count < server->options.queue_limit &&
                server->open_bytes + text_size <= SERVER_QUEUE_BYTES;
    if (fits) {
        insert(server, ticket);
        os_monitor_wake_all(server->monitor);
    }
    os_monitor_unlock(server->monitor);
    if (fits)
        return true;
    free(ticket);
    return FAIL(error, "the queue is full: its limit is %d requests, and %d MB",
                server->options.queue_limit, SERVER_QUEUE_BYTES >> 20);
}

// `target` is an id, empty for all, or NULL for those without a limit.
static bool is_target(const Ticket *ticket, const char *target) {
    return target ? !*target || strcmp(ticket->id, target) == 0 : ticket->is_endless;
}

// Stops those under way, and returns those that were waiting, in their order.
static Ticket *withdraw(Server *server, const char *target) {
    Ticket *withdrawn = NULL;
    Ticket **end = &withdrawn;
    os_monitor_lock(server->monitor);
    for (Seat *seat = server->seats; seat < server->seats + server->seat_count; seat++)
        if (seat->ticket && is_target(seat->ticket, target))
            responder_stop(seat->responder);
    for (Ticket **link = &server->first, *ticket; (ticket = *link) != NULL;) {
        if (!is_target(ticket, target)) {
            server->last = ticket;
            link = &ticket->next;
            continue;
        }
        *link = ticket->next;
        ticket->next = NULL;
        *end = ticket;
        end = &ticket->next;
        server->open_count--;
        server->open_bytes -= ticket->bytes;
    }
    os_monitor_unlock(server->monitor);
    return withdrawn;
}

static void cancel(Server *server, const char *target) {
    for (Ticket *ticket = withdraw(server, target), *next; ticket; ticket = next) {
        next = ticket->next;
        if (server->is_abandoned)
            free(ticket);
        else
            answer(server, server->spare, ticket, &server->sink);
    }
}

void server_submit(Server *server, const char *text) {
    Query query;
    Error error;
    bool is_good = query_parse(&query, text, server->options.defaults, &error);
    if (is_good && !query.kind)
        cancel(server, query.target);
    else if (!is_good || !responder_check(&query, &error) || !enqueue(server, &query, text, &error))
        responder_refuse(query.id, error.text, &server->sink);
    query_free(&query);
}

void server_abandon(Server *server) {
    os_monitor_lock(server->monitor);
    server->is_abandoned = true;
    for (int i = 0; i < server->seat_count; i++)
        responder_stop(server->seats[i].responder);
    os_monitor_unlock(server->monitor);
}

static void destroy(Server *server) {
    for (int i = 0; i < server->seat_count; i++)
        responder_destroy(server->seats[i].responder);
    responder_destroy(server->spare);
    if (server->sending)
        os_monitor_destroy(server->sending);
    if (server->monitor)
        os_monitor_destroy(server->monitor);
    free(server);
}

void server_finish(Server *server) {
    cancel(server, NULL);
    os_monitor_lock(server->monitor);
    server->is_closing = true;
    os_monitor_wake_all(server->monitor);
    os_monitor_unlock(server->monitor);
    for (int i = 0; i < server->seat_count; i++)
        os_thread_join(server->seats[i].thread);
    cancel(server, ""); // what an abandoned server has left
    destroy(server);
}

static bool add_seat(Server *server, Brain *model) {
    Seat *seat = &server->seats[server->seat_count];
    *seat = (Seat){.server = server, .responder = responder_create(model)};
    seat->thread = seat->responder ? os_thread_start(work, seat) : NULL;
    if (!seat->thread)
        responder_destroy(seat->responder);
    return seat->thread != NULL;
}

static Server *start(const ServerOptions *options, Brain *model) {
    Server *server = calloc(1, sizeof *server);
    if (!server)
        return NULL;
    server->options = *options;
    server->sink = (ReplySink){send, server};
    server->sending = os_monitor_create();
    server->monitor = os_monitor_create();
    server->spare = responder_create(model);
    if (server->sending && server->monitor && server->spare) {
        responder_stop(server->spare);
        while (server->seat_count < options->jobs && add_seat(server, model))
            server->seat_count++;
    }
    if (server->seat_count > 0)
        return server;
    destroy(server);
    return NULL;
}

Server *server_start(const ServerOptions *options, Error *error) {
    Brain *model = request_create_brain(options->defaults, error);
    if (!model)
        return NULL;
    brain_prepare(model, options->defaults->rule); // while the client is still getting ready
    Server *server = start(options, model);
    brain_destroy(model);
    if (!server)
        error_set(error, "out of memory or threads");
    return server;
}

int server_job_count(const Server *server) {
    return server->seat_count;
}
