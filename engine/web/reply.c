#include "engine/web/reply.h"

static Text buffer;
static Json writer;

Json *reply_begin(void) {
    text_clear(&buffer);
    writer = (Json){.text = &buffer};
    json_begin_object(&writer, NULL);
    return &writer;
}

const char *reply_end(void) {
    json_end(&writer);
    return buffer.failed ? "{\"error\":\"out of memory\"}" : text_string(&buffer);
}

const char *reply_failure(const Error *error) {
    json_add_string(reply_begin(), "error", error->text);
    return reply_end();
}

void reply_add_notes(Json *reply, const Notes *notes) {
    json_begin_array(reply, "notes");
    for (int i = 0; i < notes->count; i++)
        json_add_string(reply, NULL, notes->lines[i]);
    json_end(reply);
}
