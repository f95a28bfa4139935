#include "engine/library/fivefold.h"

#include "engine/api/responder.h"
#include "engine/os/clock.h"
#include "engine/os/thread.h"
#include "engine/version.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Fivefold {
    Responder *responder;
    OsMonitor *turn; // held for the length of a request
};

// One request on its way.
typedef struct {
    Fivefold *engine;
    const char *text;
    FivefoldListener *listener;
    void *context;
    Text reply;
    bool has_lost_reply;
} Exchange;

// The weights, for as long as any engine lives. The lock is a flag, since a monitor would itself
// have to be made under one.
static atomic_flag model_lock = ATOMIC_FLAG_INIT;
static Brain *model;
static int engine_count;

static void lock_model(void) {
    while (atomic_flag_test_and_set(&model_lock))
        os_sleep_ms(1);
}

Fivefold *fivefold_create(void) {
    Fivefold *engine = calloc(1, sizeof *engine);
    if (!engine)
        return NULL;
    lock_model();
    engine_count++;
    if (!model)
        model = brain_create();
    engine->responder = model ? responder_create(model) : NULL;
    atomic_flag_clear(&model_lock);
    engine->turn = os_monitor_create();
    if (engine->responder && engine->turn)
        return engine;
    fivefold_destroy(engine);
    return NULL;
}

void fivefold_destroy(Fivefold *engine) {
    if (!engine)
        return;
    responder_destroy(engine->responder);
    if (engine->turn)
        os_monitor_destroy(engine->turn);
    free(engine);
    lock_model();
    if (--engine_count == 0) {
        brain_destroy(model);
        model = NULL;
    }
    atomic_flag_clear(&model_lock);
}

static void take_reply(void *context, const char *reply, size_t length, bool is_last) {
    Exchange *exchange = context;
    if (exchange->has_lost_reply || (!is_last && !exchange->listener))
        return;
    text_clear(&exchange->reply);
    text_add_bytes(&exchange->reply, reply, length - 1);
    exchange->has_lost_reply = exchange->reply.failed;
    if (exchange->has_lost_reply)
        fivefold_stop(exchange->engine);
    else if (!is_last)
        exchange->listener(exchange->reply.data, exchange->context);
}

// With a cause, refuses the request under its id.
static void respond(Exchange *exchange, const char *cause) {
    const ReplySink sink = {take_reply, exchange};
    Request defaults = request_create(NULL);
    Query query;
    Error error;
    if (!query_parse(&query, exchange->text, &defaults, &error) || !brain_check_kernel(&error))
        cause = error.text;
    else if (!query.kind)
        cause = "the library has fivefold_stop in place of cancel";
    if (cause)
        responder_refuse(query.id, cause, &sink);
    else
        responder_answer(exchange->engine->responder, &query, NULL, &sink);
    query_free(&query);
}

static void run_exchange(void *exchange) {
    respond(exchange, NULL);
}

// A search needs more stack than the caller's thread may have.
static void respond_on_own_thread(Exchange *exchange) {
    Fivefold *engine = exchange->engine;
    os_monitor_lock(engine->turn);
    responder_resume(engine->responder);
    OsThread *thread = os_thread_start(run_exchange, exchange);
    if (thread)
        os_thread_join(thread);
    else
        respond(exchange, "cannot start a thread");
    os_monitor_unlock(engine->turn);
}

char *fivefold_request_each(Fivefold *engine, const char *json, FivefoldListener *listener,
                            void *context) {
    Exchange exchange = {
        .engine = engine, .text = json ? json : "", .listener = listener, .context = context};
    if (engine)
        respond_on_own_thread(&exchange);
    else
        respond(&exchange, "the engine is NULL");
    if (exchange.has_lost_reply)
        text_free(&exchange.reply);
    return exchange.reply.data;
}

char *fivefold_request(Fivefold *engine, const char *json) {
    return fivefold_request_each(engine, json, NULL, NULL);
}

void fivefold_stop(Fivefold *engine) {
    if (engine)
        responder_stop(engine->responder);
}

void fivefold_free(char *reply) {
    free(reply);
}

const char *fivefold_version(void) {
    return FIVEFOLD_VERSION;
}
