// What each level can see. A weak level looks less far and notices fewer quiet points, but still
// picks the best of what it sees.
#ifndef SEARCH_SKILL_H
#define SEARCH_SKILL_H

#include "engine/board/cells.h"
#include "engine/brain.h"

typedef struct {
    const char *name;
    int depth;      // in plies
    uint64_t nodes; // 0 for no limit
    int fours;      // in a row, at the leaves
    int noticed;    // percent of the root's unforced moves
} Skill;

const Skill *skill_of_level(Level level);

// The same key always hides the same points, so that a search can be repeated.
bool skill_notices(const Skill *skill, uint64_t key, Cell cell);

#endif
