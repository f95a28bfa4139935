#include "engine/brain.h"

#include <string.h>

void brain_solve(Brain *brain, const Position *position, const BrainLimits *limits,
                 BrainProof *proof) {
    BrainResult result;
    brain_search(brain, position, limits, &result);
    *proof = (BrainProof){.nodes = result.nodes, .time_us = result.time_us};
    if (result.line_count == 0 || result.lines[0].proven == PROVEN_NOTHING)
        return;
    proof->proven = result.lines[0].proven;
    proof->length = result.lines[0].length;
    memcpy(proof->line, result.lines[0].pv, (size_t)proof->length * sizeof(Point));
}
