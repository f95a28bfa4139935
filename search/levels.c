#include "search/levels.h"

#include "engine/base/random.h"
#include "engine/base/scan.h"

static const Sight SIGHTS[LEVEL_COUNT] = {
    [LEVEL_MAX] = {"max", BRAIN_MAX_DEPTH, 0, MAX_POINTS, 100},
    [LEVEL_EXPERT] = {"expert", 6, 4000, 6, 100},
    [LEVEL_MEDIUM] = {"medium", 2, 0, 1, 70},
    [LEVEL_NOVICE] = {"novice", 1, 0, 0, 25},
};

const Sight *level_sight(Level level) {
    return &SIGHTS[level];
}

bool sight_notices(const Sight *sight, const Board *board, Cell cell) {
    return (int)(random_mix(board->key + cell) % 100) < sight->noticed;
}

const char *level_name(Level level) {
    return SIGHTS[level].name;
}

bool level_parse(const char *text, Level *level) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
        if (scan_equal(text, SIGHTS[i].name)) {
            *level = (Level)i;
            return true;
        }
    }
    return false;
}
