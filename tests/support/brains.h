// Brains for the tests of the search.
#ifndef TESTS_SUPPORT_BRAINS_H
#define TESTS_SUPPORT_BRAINS_H

#include "engine/brain.h"

// A brain with a small table, which lasts until the test ends.
Brain *test_brain(int threads);

// Searches, and checks what holds for every result: distinct first moves, the best first, lines
// that are legal, and scores that agree with what is proven. Valid until the next call.
const BrainResult *test_search(Brain *brain, const Position *position, BrainLimits limits);

// Solves, and checks that the line replays to the right side's win. Valid until the next call.
const BrainProof *test_solve(Brain *brain, const Position *position, BrainLimits limits);

#endif
