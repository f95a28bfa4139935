#include "tests/cli/records.h"

#include "engine/base/scan.h"

static size_t value_length(const char *value) {
    if (*value == '[')
        return strcspn(value, "]") + 1;
    return *value == '"' ? strcspn(value + 1, "\"") + 2 : strcspn(value, ",}");
}

static void drop_quotes(char *text) {
    char *end = text;
    for (; *text; text++)
        if (*text != '"')
            *end++ = *text;
    *end = '\0';
}

const char *records_column(const char *output, const char *name) {
    const char *key = run_format("\"%s\":", name);
    char *rest = run_format("%s", output);
    char *column = run_format("%s", "");
    for (const char *line; (line = scan_line(&rest)) != NULL;) {
        CHECK_THAT(*line == '{' && scan_has_suffix(line, "}"), "not a record: %s", line);
        const char *value = strstr(line, key);
        value = value ? value + strlen(key) : "-";
        column =
            run_format("%s%s%.*s", column, *column ? " " : "", (int)value_length(value), value);
    }
    drop_quotes(column);
    return column;
}

const char *records_untimed(const char *output) {
    static const char key[] = "\"time_ms\":";
    char *copy = run_format("%s", output);
    for (char *value = copy; (value = strstr(value, key)) != NULL;) {
        value += strlen(key);
        const char *after = value + value_length(value);
        memmove(value, after, strlen(after) + 1);
    }
    return copy;
}

const char *records_of(Outcome outcome) {
    CHECK_TEXT(outcome.errors, "");
    CHECK_EQ(outcome.status, 0);
    return outcome.output;
}
