#include "engine/web/bridge.h"

#include "engine/formats/notation.h"

static Text buffer;

Text *reply_begin(void) {
    text_clear(&buffer);
    return &buffer;
}

const char *reply_end(void) {
    return buffer.failed ? "{\"error\":\"out of memory\"}" : text_string(&buffer);
}

const char *reply_failure(const Error *error) {
    Text *reply = reply_begin();
    text_add(reply, "{\"error\":");
    text_add_json(reply, error->text);
    text_add_char(reply, '}');
    return reply_end();
}

void reply_add_points(Text *reply, const Point *points, int count) {
    text_add_char(reply, '[');
    for (int i = 0; i < count; i++) {
        char name[POINT_TEXT_SIZE];
        text_printf(reply, "%s\"%s\"", i ? "," : "",
                    notation_write_point(name, points[i], MAX_SIDE, ORIGIN_TOP));
    }
    text_add_char(reply, ']');
}
