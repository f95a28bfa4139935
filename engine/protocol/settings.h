// What INFO lines, fivefold.ini and command-line flags set, by the names of the INFO keys.
#ifndef ENGINE_PROTOCOL_SETTINGS_H
#define ENGINE_PROTOCOL_SETTINGS_H

#include "engine/brain.h"

// Managers say "no limit" with this many milliseconds.
#define UNLIMITED_MS INT32_MAX
#define NOT_GIVEN INT64_MIN

// The bits of `INFO rule`.
enum { RULE_BIT_EXACT = 1, RULE_BIT_CONTINUOUS = 2, RULE_BIT_RENJU = 4, RULE_BIT_CARO = 8 };

typedef struct {
    int64_t timeout_turn, time_left; // these two may be NOT_GIVEN
    int64_t timeout_match, time_increment;
    int64_t max_depth, max_node, max_memory, hash_size, thread_num;
    int64_t rule;
    int64_t show_board, show_detail, pondering;
    int64_t nbestsym, seed;
    int64_t usedatabase; // may be NOT_GIVEN
    int64_t database_readonly;
    Level level;
} InfoSettings;

void settings_init(InfoSettings *settings);

// Keys take any letter case. Those that managers send and the engine has no use for are accepted.
// A failure changes nothing.
bool settings_set(InfoSettings *settings, const char *key, const char *value, Error *error);

// The rule that Piskvork means by the bits.
Rule settings_rule(const InfoSettings *settings);

BrainOptions settings_brain_options(const InfoSettings *settings);

#endif
