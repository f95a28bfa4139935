#include "search/skill.h"

#include "engine/base/random.h"
#include "engine/base/scan.h"

static const Skill SKILLS[LEVEL_COUNT] = {
    [LEVEL_MAX] = {"max", BRAIN_MAX_DEPTH, 0, MAX_POINTS, 100},
    [LEVEL_EXPERT] = {"expert", 6, 4000, 6, 90},
    [LEVEL_MEDIUM] = {"medium", 2, 0, 1, 70},
    [LEVEL_NOVICE] = {"novice", 1, 0, 0, 25},
};

const Skill *skill_of_level(Level level) {
    return &SKILLS[level];
}

bool skill_notices(const Skill *skill, uint64_t key, Cell cell) {
    return (int)(random_mix(key + cell) % 100) < skill->noticed;
}

const char *level_name(Level level) {
    return SKILLS[level].name;
}

bool level_parse(const char *text, Level *level) {
    for (int i = 0; i < LEVEL_COUNT; i++) {
        if (scan_equal(text, SKILLS[i].name)) {
            *level = (Level)i;
            return true;
        }
    }
    return false;
}
