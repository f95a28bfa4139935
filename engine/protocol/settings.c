#include "engine/protocol/settings.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/game/rules.h"

enum { ALL_RULE_BITS = 15, MAX_DETAIL = 3 };

// More bytes, kilobytes or nodes than any machine has, and still safe to multiply.
#define VAST (INT64_C(1) << 50)

typedef enum {
    KEY_CLAMPED,  // any number; one out of range counts as the nearer end
    KEY_POSITIVE, // the same, but a negative number is a mistake
    KEY_SWITCH,   // also on, off, yes, no, true and false
} KeyKind;

typedef struct {
    const char *name;
    size_t offset;
    KeyKind kind;
    int64_t max; // the least is 0
} InfoKey;

#define FIELD(name) #name, offsetof(InfoSettings, name)

static const InfoKey KEYS[] = {
    {FIELD(timeout_turn), KEY_CLAMPED, UNLIMITED_MS},
    {FIELD(timeout_match), KEY_CLAMPED, UNLIMITED_MS},
    {FIELD(time_left), KEY_CLAMPED, UNLIMITED_MS},
    {FIELD(time_increment), KEY_CLAMPED, UNLIMITED_MS},
    {FIELD(max_depth), KEY_CLAMPED, BRAIN_MAX_DEPTH},
    {FIELD(max_node), KEY_CLAMPED, VAST},
    {FIELD(max_memory), KEY_POSITIVE, VAST},
    {FIELD(hash_size), KEY_POSITIVE, VAST},
    {FIELD(thread_num), KEY_POSITIVE, BRAIN_MAX_THREADS},
    {FIELD(show_detail), KEY_POSITIVE, MAX_DETAIL},
    {FIELD(show_board), KEY_SWITCH, 1},
    {FIELD(pondering), KEY_SWITCH, 1},
    {FIELD(nbestsym), KEY_SWITCH, 1},
    {FIELD(usedatabase), KEY_SWITCH, 1},
    {FIELD(database_readonly), KEY_SWITCH, 1},
    {FIELD(seed), KEY_POSITIVE, INT64_MAX},
};

static const char *const IDLE_KEYS[] = {
    "folder",   "game_type",          "evaluate",    "caution_factor",
    "vcthread", "thread_split_depth", "start_depth",
};

void settings_init(InfoSettings *settings) {
    *settings =
        (InfoSettings){.timeout_turn = NOT_GIVEN, .time_left = NOT_GIVEN, .usedatabase = NOT_GIVEN};
}

// A fraction is dropped: managers written in scripting languages send "1500.0".
static bool read_number(const char *text, int64_t *number) {
    if (!scan_next_integer(&text, number))
        return false;
    if (*text == '.')
        for (text++; scan_is_digit(*text);)
            text++;
    return !*scan_skip_space(text);
}

static bool read_switch(const char *text, int64_t *number) {
    static const char *const WORDS[] = {"off", "on", "no", "yes", "false", "true"};
    for (int i = 0; i < COUNT(WORDS); i++) {
        if (scan_equal(text, WORDS[i])) {
            *number = i % 2;
            return true;
        }
    }
    return false;
}

static bool set_number(InfoSettings *settings, const InfoKey *key, const char *value,
                       Error *error) {
    int64_t number = 0;
    bool is_read =
        read_number(value, &number) || (key->kind == KEY_SWITCH && read_switch(value, &number));
    if (!is_read || (number < 0 && key->kind != KEY_CLAMPED))
        return FAIL(error, "%s needs %s, not \"%.40s\"", key->name,
                    key->kind == KEY_SWITCH ? "0 or 1" : "a number from 0 up", value);
    if (number < 0)
        number = 0;
    *(int64_t *)((char *)settings + key->offset) = number < key->max ? number : key->max;
    return true;
}

static bool set_rule(InfoSettings *settings, const char *value, Error *error) {
    Rule rule = RULE_FREESTYLE;
    if (rule_parse(value, &rule))
        settings->rule = rule_number(rule);
    else if (!scan_int64(value, 0, ALL_RULE_BITS, &settings->rule))
        return FAIL(error,
                    "rule needs freestyle, standard, renju, caro, caro6 or a number from 0 to %d, "
                    "not \"%.40s\"",
                    ALL_RULE_BITS, value);
    return true;
}

static bool set_level(InfoSettings *settings, const char *value, Error *error) {
    return level_parse(value, &settings->level) ||
           FAIL(error, "level needs novice, medium, expert or max, not \"%.40s\"", value);
}

bool settings_set(InfoSettings *settings, const char *key, const char *value, Error *error) {
    if (scan_equal(key, "rule"))
        return set_rule(settings, value, error);
    if (scan_equal(key, "level"))
        return set_level(settings, value, error);
    for (int i = 0; i < COUNT(KEYS); i++)
        if (scan_equal(key, KEYS[i].name))
            return set_number(settings, &KEYS[i], value, error);
    for (int i = 0; i < COUNT(IDLE_KEYS); i++)
        if (scan_equal(key, IDLE_KEYS[i]))
            return true;
    return FAIL(error, "there is no key \"%.40s\"", key);
}

Rule settings_rule(const InfoSettings *settings) {
    bool is_exact = settings->rule & RULE_BIT_EXACT;
    if (settings->rule & RULE_BIT_RENJU)
        return RULE_RENJU;
    if (settings->rule & RULE_BIT_CARO)
        return is_exact ? RULE_CARO : RULE_CARO6;
    return is_exact ? RULE_STANDARD : RULE_FREESTYLE;
}

BrainOptions settings_brain_options(const InfoSettings *settings) {
    return (BrainOptions){.threads = (int)settings->thread_num,
                          .hash_bytes = (uint64_t)settings->hash_size * 1024,
                          .memory_bytes = (uint64_t)settings->max_memory,
                          .level = settings->level};
}
