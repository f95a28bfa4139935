#include "engine/cli/options.h"

#include "engine/formats/notation.h"
#include "engine/formats/scan.h"

#include <string.h>

enum { HELP_COLUMN = 24 };

static bool read_choice(const Option *option, const char *value, Error *error) {
    const char *word = option->value_name;
    for (int index = 0; *word; index++) {
        size_t length = strcspn(word, "|");
        if (length == strlen(value) && scan_prefix(word, value)) {
            *(int *)option->target = index;
            return true;
        }
        word += length + (word[length] == '|');
    }
    return FAIL(error, "'%.60s' is not one of %s", value, option->value_name);
}

static int64_t to_int64(double bound) {
    return bound >= (double)INT64_MAX ? INT64_MAX : (int64_t)bound;
}

static bool read_whole_number(const Option *option, const char *value, Error *error) {
    int64_t min = to_int64(option->min);
    int64_t max = to_int64(option->max);
    if (option->kind == OPTION_INT ? scan_int(value, (int)min, (int)max, option->target)
                                   : scan_int64(value, min, max, option->target))
        return true;
    return FAIL(error, "'%.60s' is not a whole number from %lld to %lld", value, (long long)min,
                (long long)max);
}

static bool read_value(const Option *option, const char *value, Error *error) {
    switch (option->kind) {
    case OPTION_INT:
    case OPTION_INT64:
        return read_whole_number(option, value, error);
    case OPTION_DOUBLE:
        return scan_double(value, option->min, option->max, option->target) ||
               FAIL(error, "'%.60s' is not a number from %g to %g", value, option->min,
                    option->max);
    case OPTION_CHOICE:
        return read_choice(option, value, error);
    case OPTION_RULE:
        return notation_read_rule(value, option->target, error);
    case OPTION_SIZE: {
        OptionSize *size = option->target;
        return notation_read_size(value, &size->width, &size->height, error);
    }
    default:
        *(const char **)option->target = value;
        return true;
    }
}

static const Option *find_option(const Option *options, int count, const char *argument) {
    if (strcmp(argument, "-h") == 0)
        argument = "--help";
    if (strncmp(argument, "--", 2) != 0)
        return NULL;
    const char *name = argument + 2;
    size_t length = strcspn(name, "=");
    for (int i = 0; i < count; i++)
        if (strlen(options[i].name) == length && strncmp(options[i].name, name, length) == 0)
            return &options[i];
    return NULL;
}

// `value` is NULL when the command line has none.
static bool apply(const Option *option, const char *value, Error *error) {
    if (option->kind == OPTION_FLAG) {
        *(bool *)option->target = true;
        return !value || FAIL(error, "--%s takes no value", option->name);
    }
    if (!value)
        return FAIL(error, "--%s needs a value: %s", option->name, option->value_name);
    Error cause;
    return read_value(option, value, &cause) || FAIL(error, "--%s: %s", option->name, cause.text);
}

bool options_parse(const Option *options, int option_count, int *argc, char **argv, Error *error) {
    int kept = 0;
    bool options_ended = false;
    for (int i = 0; i < *argc; i++) {
        char *argument = argv[i];
        if (options_ended || argument[0] != '-' || !argument[1]) {
            argv[kept++] = argument;
            continue;
        }
        options_ended = strcmp(argument, "--") == 0;
        if (options_ended)
            continue;
        const Option *option = find_option(options, option_count, argument);
        if (!option)
            return FAIL(error, "unknown option '%.60s'", argument);
        const char *value = strchr(argument, '=');
        if (value)
            value++;
        else if (option->kind != OPTION_FLAG && i + 1 < *argc && strncmp(argv[i + 1], "--", 2) != 0)
            value = argv[++i];
        if (!apply(option, value, error))
            return false;
    }
    *argc = kept;
    return true;
}

void options_describe(Text *text, const Option *options, int option_count) {
    for (const Option *option = options; option < options + option_count; option++) {
        size_t start = text->length;
        text_printf(text, "  --%s", option->name);
        if (option->value_name)
            text_printf(text, " %s", option->value_name);
        int used = (int)(text->length - start);
        if (used + 2 > HELP_COLUMN) {
            text_add_char(text, '\n');
            used = 0;
        }
        text_printf(text, "%*s%s\n", HELP_COLUMN - used, "", option->help);
    }
}
