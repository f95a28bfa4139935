#include "engine/protocol/wire.h"

#include "engine/base/scan.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Well under the 4096 bytes that a pipe delivers in one piece.
enum { REPLY_LIMIT = 3072 };

void wire_send(ProtocolSession *session, const char *format, ...) {
    char line[REPLY_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)line[i] < ' ')
            line[i] = ' ';
    line[length] = '\n';
    session->host.write(line, length + 1, session->host.context);
}

Point wire_order(const ProtocolSession *session, Point point) {
    return session->is_yixin ? point_at(point.y, point.x) : point;
}

WirePoint wire_point(const ProtocolSession *session, Point point) {
    WirePoint wire;
    point = wire_order(session, point);
    snprintf(wire.text, sizeof wire.text, "%d,%d", point.x, point.y);
    return wire;
}

bool wire_read_numbers(const char **cursor, int64_t *numbers, int count) {
    const char *text = *cursor;
    for (int i = 0; i < count; i++) {
        text = scan_skip_space(text);
        if ((i > 0 && *text++ != ',') || !scan_next_integer(&text, &numbers[i]))
            return false;
    }
    *cursor = scan_skip_space(text);
    return true;
}

bool wire_make_point(const ProtocolSession *session, const int64_t numbers[2], Point *point,
                     Error *error) {
    const Stones *stones = &session->stones;
    Point size = wire_order(session, point_at(stones->width, stones->height));
    for (int i = 0; i < 2; i++)
        if (numbers[i] == INT64_MAX || numbers[i] == -INT64_MAX)
            return FAIL(error, "a coordinate is too large for the %dx%d board", stones->width,
                        stones->height);
    if (numbers[0] < 0 || numbers[0] >= size.x || numbers[1] < 0 || numbers[1] >= size.y)
        return FAIL(error, "%" PRId64 ",%" PRId64 " is off the %dx%d board", numbers[0], numbers[1],
                    stones->width, stones->height);
    *point = wire_order(session, point_at((int)numbers[0], (int)numbers[1]));
    return true;
}

bool wire_read_point(const ProtocolSession *session, const char *text, Point *point, Error *error) {
    int64_t numbers[2];
    const char *rest = text;
    if (!wire_read_numbers(&rest, numbers, 2) || *rest)
        return FAIL(error, "expected a point such as 7,7, not \"%s\"", wire_excerpt(text).text);
    return wire_make_point(session, numbers, point, error);
}

WireExcerpt wire_excerpt(const char *text) {
    WireExcerpt excerpt = {{0}};
    size_t length = 0;
    for (; text[length] && length < sizeof excerpt.text - sizeof "..."; length++)
        excerpt.text[length] =
            (char)(text[length] >= ' ' && text[length] <= '~' ? text[length] : '?');
    if (text[length])
        memcpy(excerpt.text + length, "...", sizeof "...");
    return excerpt;
}
