#include "engine/web/bridge.h"

static Text buffer;
static Json reply;

Json *reply_begin(void) {
    text_clear(&buffer);
    reply = (Json){.text = &buffer};
    json_begin_object(&reply, NULL);
    return &reply;
}

const char *reply_end(void) {
    json_end(&reply);
    return buffer.failed ? "{\"error\":\"out of memory\"}" : text_string(&buffer);
}

const char *reply_failure(const Error *error) {
    json_add_string(reply_begin(), "error", error->text);
    return reply_end();
}
