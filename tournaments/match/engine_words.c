#include "tournaments/match/settings.h"

#include "engine/base/scan.h"
#include "tournaments/referee/command.h"

#include <math.h>
#include <string.h>

// The protocol counts milliseconds in 32 bits.
enum { MAX_SECONDS = 2000000, MAX_THREADS = 4096, MAX_DEPTH = 10000 };

bool settings_read_number(const char *option, const char *text, int64_t min, int64_t max,
                          int64_t *value, Error *error) {
    // 3.5e8 is a whole number too. Up to 2^53, a double holds each of them.
    double real;
    if (strpbrk(text, ".eE") && !strpbrk(text, "xX") &&
        scan_double(text, (double)min, fmin((double)max, 0x1p53), &real) && real == floor(real)) {
        *value = (int64_t)real;
        return true;
    }
    return scan_int64(text, min, max, value) ||
           FAIL(error, "%s takes a whole number from %lld to %lld, not \"%s\"", option,
                (long long)min, (long long)max, text);
}

// Reads up to one of the characters in `stops`.
static bool read_seconds(const char **cursor, const char *stops, int64_t *ms) {
    char number[32];
    size_t length = strcspn(*cursor, stops);
    double seconds;
    snprintf(number, sizeof number, "%.*s", (int)length, *cursor);
    *cursor += length;
    if (length >= sizeof number || !scan_double(number, 0, MAX_SECONDS, &seconds))
        return false;
    *ms = seconds > 0 && seconds < 0.001 ? 1 : llround(1000 * seconds);
    return true;
}

static bool read_clock(EngineSpec *spec, const char *text) {
    spec->increment_ms = 0;
    if (!read_seconds(&text, "/+", &spec->match_ms))
        return false;
    spec->turn_ms = spec->match_ms;
    if (scan_char(&text, '/') && !read_seconds(&text, "+", &spec->turn_ms))
        return false;
    return !scan_char(&text, '+') || read_seconds(&text, "", &spec->increment_ms);
}

static bool read_name(EngineSpec *spec, const char *name, Error *error) {
    utf8_copy(spec->name, sizeof spec->name, name);
    return strlen(name) < sizeof spec->name ||
           FAIL(error, "a name is longer than %d bytes", RECORD_TEXT_SIZE - 1);
}

static bool add_option(EngineSpec *spec, const char *option, Error *error) {
    size_t key_length = strcspn(option, "= \t");
    if (key_length == 0 || option[key_length] != '=' || strpbrk(option, "\r\n"))
        return FAIL(error, "expected option.KEY=VALUE on one line, not \"option.%s\"", option);
    int index = 0;
    while (index < spec->option_count && strncmp(spec->options[index], option, key_length + 1) != 0)
        index++;
    if (index == ENGINE_MAX_OPTIONS)
        return FAIL(error, "an engine has more than %d options", ENGINE_MAX_OPTIONS);
    spec->options[index] = option;
    spec->option_count += index == spec->option_count;
    return true;
}

bool settings_read_engine_word(EngineSpec *spec, const char *word, Error *error) {
    const struct {
        const char *key;
        int64_t *target, max; // seconds when there is no `max`
    } numbers[] = {
        {"depth=", &spec->depth, MAX_DEPTH},
        {"nodes=", &spec->nodes, INT64_MAX - 1},
        {"thread=", &spec->threads, MAX_THREADS},
        {"maxmemory=", &spec->memory_bytes, INT64_MAX - 1},
        {"tolerance=", &spec->tolerance_ms, 0},
        {"startup=", &spec->startup_ms, 0},
    };
    const char *value;
    spec->is_memory_strict |= scan_prefix(word, "maxmemory=") != NULL;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        value = scan_prefix(word, numbers[i].key);
        if (value && numbers[i].max > 0)
            return settings_read_number(numbers[i].key, value, 0, numbers[i].max, numbers[i].target,
                                        error);
        if (value)
            return read_seconds(&value, "", numbers[i].target) ||
                   FAIL(error, "expected seconds in \"%s\"", word);
    }
    if ((value = scan_prefix(word, "tc=")) != NULL)
        return read_clock(spec, value) ||
               FAIL(error, "expected tc=MATCH/TURN+INCREMENT in seconds, not \"%s\"", word);
    if ((value = scan_prefix(word, "name=")) != NULL)
        return read_name(spec, value, error);
    if ((value = scan_prefix(word, "option.")) != NULL)
        return add_option(spec, value, error);
    if ((value = scan_prefix(word, "cmd=")) == NULL)
        return FAIL(error, "unknown engine setting \"%s\"", word);
    EngineCommand command;
    spec->command = value;
    return engine_command_parse(&command, value, error);
}
