#include "engine/protocol/line.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"

#include <string.h>

static const char QUOTING_COMMAND[] = "yxedittextdatabase";

// These have a file's name on the next line.
static const char *const FILE_COMMANDS[] = {
    "yxsetdatabase", "yxhashdump", "yxhashload", "yxdbtopos", "yxdbtotxt", "yxdbtotxtall",
    "yxtxttodb",     "yxlibtodb",  "yxdbtolib",  "yxdbmerge", "yxdbsplit",
};

void line_cutter_init(LineCutter *cutter) {
    cutter->splitter =
        (LineSplitter){.text = cutter->bytes, .limit = QUOTING_LINE_LIMIT, .lf_only = true};
    cutter->length = 0;
    cutter->has_quote = cutter->is_in_quote = cutter->is_escaped = false;
}

// Sees every byte up to the splitter's place, also those that it drops from an overlong line.
static void follow_quote(LineCutter *cutter, const char *from) {
    LineSplitter *splitter = &cutter->splitter;
    splitter->text[splitter->length] = '\0';
    bool may_open = cutter->length == 0 &&
                    scan_prefix(scan_skip_space(splitter->text), QUOTING_COMMAND) != NULL;
    for (; from != splitter->fed; from++) {
        bool is_mark = *from == '"' && !cutter->is_escaped;
        cutter->is_escaped = cutter->is_in_quote && *from == '\\' && !cutter->is_escaped;
        if (is_mark && (cutter->has_quote || may_open)) {
            cutter->is_in_quote = !cutter->has_quote;
            cutter->has_quote = true;
        }
    }
}

static void append(LineCutter *cutter, const char *bytes, size_t size, bool is_cut) {
    InputLine *line = &cutter->line;
    size_t limit = cutter->has_quote ? QUOTING_LINE_LIMIT : LINE_LIMIT;
    size_t length = cutter->length < limit ? cutter->length : limit;
    if (length == 0)
        line->passed_limit = 0;
    if (is_cut || size > limit - length)
        line->passed_limit = (int)limit;
    for (size_t i = 0; i < size && length < limit; i++) {
        char byte = bytes[i];
        if ((unsigned char)byte < ' ' && !(cutter->has_quote && (byte == '\n' || byte == '\t')))
            byte = scan_is_space(byte) ? ' ' : '?';
        line->text[length++] = byte;
    }
    line->text[length] = '\0';
    cutter->length = length;
}

static bool awaits_file(const char *text) {
    for (int i = 0; i < COUNT(FILE_COMMANDS); i++)
        if (scan_equal(text, FILE_COMMANDS[i]))
            return true;
    return false;
}

// Adds the splitter's line, and returns whether that completes ours.
static bool join(LineCutter *cutter) {
    LineSplitter *splitter = &cutter->splitter;
    const char *text = cutter->has_quote ? splitter->text : lines_tidy(splitter);
    size_t size = cutter->has_quote ? splitter->length : strlen(text);
    if (cutter->has_quote && size > 0 && text[size - 1] == '\r')
        size--;
    if (size == 0 && !cutter->has_quote)
        return false;
    if (cutter->length > 0)
        append(cutter, "\n", 1, false);
    append(cutter, text, size, splitter->is_cut);
    if (cutter->is_in_quote || awaits_file(cutter->line.text))
        return false;
    const char *trimmed = scan_trim(cutter->line.text);
    memmove(cutter->line.text, trimmed, strlen(trimmed) + 1);
    cutter->length = 0;
    cutter->has_quote = false;
    return true;
}

bool line_cutter_next(LineCutter *cutter) {
    for (;;) {
        const char *from = cutter->splitter.fed;
        bool has_line = lines_next(&cutter->splitter);
        follow_quote(cutter, from);
        if (!has_line || join(cutter))
            return has_line;
    }
}
