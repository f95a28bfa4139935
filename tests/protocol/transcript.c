#include "tests/protocol/transcript.h"

#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/formats/notation.h"
#include "engine/protocol/dispatch.h"

static const char *keep(Text *text) {
    const char *copy = run_format("%s", text_string(text));
    text_free(text);
    return copy;
}

static void collect(const char *line, size_t size, void *context) {
    CHECK(memchr(line, '\n', size) == line + size - 1);
    text_add_bytes(context, line, size);
}

static void ignore_watch(Watch watch, void *context) {
    (void)watch, (void)context;
}

static bool reload_nothing(void *context, Error *error) {
    (void)context, (void)error;
    return true;
}

const char *transcript_of_bytes(const char *script, size_t size) {
    Text output = {0};
    Brain *brain = brain_create();
    CHECK(brain);
    ProtocolSession *session =
        session_create(brain, &(SessionHost){collect, ignore_watch, reload_nothing, &output});
    CHECK(session);
    CHECK(session_set(session, "max_node", "2000", NULL));
    CHECK(session_set(session, "hash_size", "256", NULL));
    CHECK(session_set(session, "seed", "1", NULL));
    LineCutter cutter;
    line_cutter_init(&cutter);
    for (int is_end = 0; is_end <= 1; is_end++) {
        lines_feed(&cutter.splitter, is_end ? "\n" : script, is_end ? 1 : size);
        while (line_cutter_next(&cutter))
            dispatch_line(session, &cutter.line);
    }
    session_destroy(session);
    brain_destroy(brain);
    return keep(&output);
}

const char *transcript(const char *script) {
    return transcript_of_bytes(script, strlen(script));
}

const char *transcript_lines(const char *output, const char *prefix) {
    Text kept = {0};
    char *cursor = run_format("%s", output);
    for (const char *line; (line = scan_line(&cursor)) != NULL;)
        if (scan_prefix(line, prefix))
            text_printf(&kept, "%s\n", line);
    return keep(&kept);
}

static const char *replies(const char *output, bool hide_points) {
    Text kept = {0};
    char *cursor = run_format("%s", output);
    for (const char *line; (line = scan_line(&cursor)) != NULL;) {
        if (hide_points && scan_is_digit(line[0]))
            text_add(&kept, "MOVE\n");
        else if (!scan_prefix(line, "MESSAGE ") && !scan_prefix(line, "DEBUG "))
            text_printf(&kept, "%s\n", line);
    }
    return keep(&kept);
}

const char *transcript_replies(const char *output) {
    return replies(output, false);
}

const char *transcript_shape(const char *output) {
    return replies(output, true);
}

const char *transcript_board(const char *command, const char *moves) {
    Point points[MAX_POINTS];
    int count = 0;
    CHECK(notation_read_points(moves, MAX_SIDE, MAX_SIDE, ORIGIN_TOP, points, &count, NULL));
    Text text = {0};
    text_printf(&text, "%s\n", command);
    for (int i = 0; i < count; i++)
        text_printf(&text, "%d,%d,%d\n", points[i].x, points[i].y, (count - i) % 2 ? 2 : 1);
    text_add(&text, "DONE\n");
    return keep(&text);
}
