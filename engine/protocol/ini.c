#include "engine/protocol/ini.h"

#include "engine/base/scan.h"
#include "engine/formats/decode.h"

#include <string.h>

static bool is_comment_mark(char c) {
    return c == ';' || c == '#';
}

// Drops the quotes around a value, or else a comment after it.
static char *bare_value(char *text) {
    char *closing = text[0] == '"' ? strchr(text + 1, '"') : NULL;
    if (closing) {
        *closing = '\0';
        return text + 1;
    }
    for (char *c = text; *c; c++) {
        if (is_comment_mark(*c) && (c == text || scan_is_space(c[-1]))) {
            *c = '\0';
            break;
        }
    }
    return scan_trim(text);
}

// Text copied from a web page brings these.
static void replace_no_break_spaces(char *text) {
    while ((text = strstr(text, "\xC2\xA0")) != NULL)
        text[0] = text[1] = ' ';
}

static bool read_line(char *line, IniVisit *visit, void *context, Error *error) {
    if (!line[0] || is_comment_mark(line[0]) || line[0] == '[')
        return true;
    char *key_end = line + strcspn(line, "=: \t");
    char *value = scan_trim(key_end);
    if (*value == '=' || *value == ':')
        value = scan_trim(value + 1);
    *key_end = '\0';
    return visit(line, bare_value(value), context, error);
}

bool ini_read(const void *bytes, size_t size, IniVisit *visit, void *context, Error *error) {
    Text text = {0};
    bool is_good = decode_text(bytes, size, &text, error);
    char *cursor = is_good ? text.data : NULL;
    if (cursor)
        replace_no_break_spaces(cursor);
    char *line = NULL;
    for (int number = 1; cursor && (line = scan_line(&cursor)) != NULL; number++) {
        Error cause;
        if (!read_line(line, visit, context, &cause) && is_good)
            is_good = FAIL(error, "line %d: %s", number, cause.text);
    }
    text_free(&text);
    return is_good;
}
