// A request of `serve` and the library. Only those that need no search and no file are answered.
#include "engine/api/responder.h"
#include "engine/base/json_read.h"
#include "engine/formats/archive.h"
#include "tests/fuzz/fuzz.h"

static void check_reply(void *context, const char *reply, size_t length, bool is_last) {
    int *last_count = context;
    JsonObject object;
    REQUIRE(json_parse(reply, &object) == reply + length - 1 && *last_count == 0);
    *last_count += is_last;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Brain *model;
    static Responder *responder;
    if (!model) {
        model = brain_create();
        responder = responder_create(model);
    }
    char *text = fuzz_string(data, size);
    int last_count = 0;
    const ReplySink sink = {check_reply, &last_count};
    Request defaults = request_create(NULL);
    Query query;
    Error error = {"not answered"};
    if (query_parse(&query, text, &defaults, &error) && query.kind && !query.kind->searches &&
        !query.request.weights && !archive_knows_name(query.position))
        responder_answer(responder, &query, NULL, &sink);
    else
        responder_refuse(query.id, error.text, &sink);
    REQUIRE(last_count == 1);
    query_free(&query);
    free(text);
    return 0;
}
