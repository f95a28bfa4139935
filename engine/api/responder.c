#include "engine/api/responder.h"

#include "engine/api/analyze.h"
#include "engine/api/balance.h"
#include "engine/api/items.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct Responder {
    Brain *brain;
    Brain *guest; // for the queries that name their own weights
    char guest_weights[OS_PATH_SIZE];
    atomic_bool is_stopped;

    const Query *query;
    const ReplySink *sink;
    JobHost host;
    ItemReader items;
    Job job;
    Text reply;
    bool has_lost_reply;
};

static void begin_reply(Json *json, const char *id, bool is_last) {
    json_begin_object(json, NULL);
    json_add_raw(json, "id", id, strlen(id));
    json_add_bool(json, "done", is_last);
}

void responder_refuse(const char *id, const char *cause, const ReplySink *sink) {
    char room[QUERY_ID_SIZE + 6 * sizeof(Error) + 64]; // so much that the text never grows
    Text reply = {.data = room, .capacity = sizeof room};
    Json json = {.text = &reply};
    begin_reply(&json, id, true);
    json_add_string(&json, "error", cause);
    json_end(&json);
    text_add_char(&reply, '\n');
    sink->take(sink->context, reply.data, reply.length, true);
}

// `members` is a record without its opening brace, and with its line end.
static void send(Responder *responder, const char *members, size_t length, bool is_last) {
    Text *reply = &responder->reply;
    Json json = {.text = reply};
    text_clear(reply);
    begin_reply(&json, responder->query->id, is_last);
    if (is_last && responder->is_stopped)
        json_add_bool(&json, "cancelled", true);
    json_add_raw(&json, NULL, members, length);
    responder->has_lost_reply |= reply->failed;
    if (!responder->has_lost_reply)
        responder->sink->take(responder->sink->context, reply->data, reply->length, is_last);
}

// False once a reply has been lost.
static bool send_output(Responder *responder, bool ends_answer) {
    Job *job = &responder->job;
    responder->has_lost_reply |= job->output.failed || job->product.failed;
    for (const char *record = text_string(&job->output); *record && !responder->has_lost_reply;) {
        const char *next = strchr(record, '\n') + 1;
        send(responder, record + 1, (size_t)(next - record - 1), ends_answer && !*next);
        record = next;
    }
    text_clear(&job->output);
    return !responder->has_lost_reply;
}

static bool flush(Job *job) {
    Responder *responder = job->host->state;
    return send_output(responder, false) && !responder->is_stopped;
}

static void show_depth(Job *job, const BrainResult *result) {
    const Responder *responder = job->host->state;
    if (responder->query->kind == &BALANCE_JOB) {
        balance_add_record(job, result);
    } else {
        analyze_begin_record(job, &job->item.record.game, result);
        job_end_record(job);
    }
    flush(job);
}

Responder *responder_create(Brain *model) {
    Responder *responder = calloc(1, sizeof *responder);
    if (!responder)
        return NULL;
    responder->brain = brain_create_sharing(model);
    responder->guest = brain_create();
    if (responder->brain && responder->guest)
        return responder;
    responder_destroy(responder);
    return NULL;
}

void responder_destroy(Responder *responder) {
    if (!responder)
        return;
    brain_destroy(responder->brain);
    brain_destroy(responder->guest);
    text_free(&responder->job.output);
    text_free(&responder->job.product);
    text_free(&responder->reply);
    free(responder);
}

void responder_stop(Responder *responder) {
    responder->is_stopped = true;
    brain_stop(responder->brain);
    brain_stop(responder->guest);
}

void responder_resume(Responder *responder) {
    responder->is_stopped = false;
    brain_resume(responder->brain);
    brain_resume(responder->guest);
}

static bool choose_brain(Responder *responder, const Request *request, Error *error) {
    const char *weights = request->weights;
    Error cause;
    if (weights && (!*weights || strcmp(weights, responder->guest_weights) != 0)) {
        if (os_path_kind(weights) == OS_STREAM)
            return FAIL(error, "\"weights\": %.400s is not a file", weights);
        if (!brain_load_weights(responder->guest, weights, &cause))
            return FAIL(error, "\"weights\": %s", cause.text);
        utf8_copy(responder->guest_weights, sizeof responder->guest_weights, weights);
    }
    responder->job.brain = weights ? responder->guest : responder->brain;
    BrainOptions options = request_brain_options(request);
    brain_configure(responder->job.brain, &options);
    return true;
}

static bool is_game_text(const char *position) {
    return archive_begins(position, strlen(position));
}

bool responder_check(const Query *query, Error *error) {
    const char *position = query->position;
    RecordOptions options = request_record_options(&query->request);
    Record record;
    return is_game_text(position) || archive_knows_name(position) ||
           record_read_position(position, &options, &record, error);
}

static bool open_items(Responder *responder, Error *error) {
    const char *position = responder->query->position;
    const Request *request = &responder->query->request;
    ItemReader *items = &responder->items;
    Item *item = &responder->job.item;
    if (is_game_text(position))
        return items_open_bytes(items, "-", position, strlen(position), request, item, error);
    if (!archive_knows_name(position))
        return items_open_position(items, position, request, item, error);
    if (os_path_kind(position) == OS_STREAM) // nothing could cancel a read that waits
        return FAIL(error, "%.400s is not a file", position);
    return items_open_file(items, position, request, item, error);
}

// Leaves the last records in the output, since it cannot know that more will follow.
static void answer_next_item(Responder *responder) {
    Job *job = &responder->job;
    Error error;
    text_clear(&job->product);
    job->notes.count = 0;
    job->shortage = NULL;
    if (!items_next(&responder->items, &job->item, &error) ||
        !responder->query->kind->answer(job, &error))
        job_add_failure(job, error.text);
    tree_free(&job->item.tree);
}

void responder_answer(Responder *responder, const Query *query, Db *db, const ReplySink *sink) {
    Job *job = &responder->job;
    responder->query = query;
    responder->sink = sink;
    responder->has_lost_reply = false;
    responder->host = (JobHost){flush, NULL, query->progress ? show_depth : NULL, responder};
    job->request = &query->request;
    job->host = &responder->host;
    job->db = query->request.weights ? NULL : db; // what other weights find would mislead the rest
    Error error;
    if (!choose_brain(responder, &query->request, &error) || !open_items(responder, &error)) {
        responder_refuse(query->id, error.text, sink);
        return;
    }
    do
        answer_next_item(responder);
    while (!responder->is_stopped && items_has_next(&responder->items) &&
           send_output(responder, false));
    items_close(&responder->items);
    if (job->output.length == 0) { // a review was stopped, or had nothing to judge
        job_begin_record(job, &job->item.record.game);
        job_end_record(job);
    }
    send_output(responder, true);
    if (responder->has_lost_reply)
        responder_refuse(query->id, "out of memory", sink);
}
