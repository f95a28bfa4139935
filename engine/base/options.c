#include "engine/base/options.h"

#include "engine/base/scan.h"

#include <assert.h>
#include <string.h>

enum { HELP_COLUMN = 24 };

void options_add(OptionList *list, const Option *options, int count) {
    assert(list->count + count <= OPTION_LIST_SIZE);
    for (int i = 0; i < count; i++)
        list->items[list->count++] = options[i];
}

bool option_flag(const Option *option, const char *value, Error *error) {
    *(bool *)option->target = true;
    return !value || FAIL(error, "takes no value");
}

bool option_text(const Option *option, const char *value, Error *error) {
    (void)error;
    *(const char **)option->target = value;
    return true;
}

bool option_choice(const Option *option, const char *value, Error *error) {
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

bool option_int64(const Option *option, const char *value, Error *error) {
    int64_t min = to_int64(option->min);
    int64_t max = to_int64(option->max);
    return scan_int64(value, min, max, option->target) ||
           FAIL(error, "'%.60s' is not a whole number from %lld to %lld", value, (long long)min,
                (long long)max);
}

bool option_int(const Option *option, const char *value, Error *error) {
    int64_t number = 0;
    Option wide = {.target = &number, .min = option->min, .max = option->max};
    if (!option_int64(&wide, value, error))
        return false;
    *(int *)option->target = (int)number;
    return true;
}

bool option_double(const Option *option, const char *value, Error *error) {
    return scan_double(value, option->min, option->max, option->target) ||
           FAIL(error, "'%.60s' is not a number from %g to %g", value, option->min, option->max);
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
    if (option->value_name && !value)
        return FAIL(error, "--%s needs a value: %s", option->name, option->value_name);
    Error cause;
    return option->read(option, value, &cause) ||
           FAIL(error, "--%s%s %s", option->name, option->value_name ? ":" : "", cause.text);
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
        else if (option->value_name && i + 1 < *argc && strncmp(argv[i + 1], "--", 2) != 0)
            value = argv[++i];
        if (!apply(option, value, error))
            return false;
    }
    *argc = kept;
    return true;
}

bool options_parse_all(const Option *options, int option_count, int argc, char **argv,
                       Error *error) {
    return options_parse(options, option_count, &argc, argv, error) &&
           (argc == 0 ||
            FAIL(error, "unexpected argument \"%s\"; a command comes before its options", argv[0]));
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
