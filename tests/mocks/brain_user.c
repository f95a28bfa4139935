// A program as a user of release 1.0.0 wrote it, against engine/brain.h and libfivefold.a. It must
// go on compiling and working without a change.
#include "engine/brain.h"
#include "engine/os/os.h"

#include <stdio.h>

static void count_depth(const BrainResult *result, void *context) {
    *(int *)context = result->depth;
}

int main(void) {
    static const Point MOVES[] = {{7, 7}, {0, 0}, {8, 7}, {14, 0}, {9, 7}, {0, 14}};
    Position position;
    position_init(&position, RULE_RENJU, DEFAULT_SIDE, DEFAULT_SIDE);
    for (size_t i = 0; i < sizeof MOVES / sizeof *MOVES; i++)
        position_play(&position, MOVES[i]);

    Brain *brain = brain_create();
    Error error;
    Level level = LEVEL_NOVICE;
    if (!brain || brain_load_weights(brain, "no such file", &error) || !level_parse("MAX", &level))
        return 1;
    brain_configure(brain, &(BrainOptions){.threads = 1, .hash_bytes = 1 << 20, .level = level});
    brain_prepare(brain, position.rule);
    brain_stop(brain);
    brain_resume(brain);

    int depth = 0;
    BrainLimits limits = {.start_us = os_now_us(),
                          .depth = 2,
                          .analyse = true,
                          .lines = 2,
                          .exclude = &(Point){6, 7},
                          .exclude_count = 1,
                          .progress = count_depth,
                          .context = &depth};
    BrainResult result;
    brain_search(brain, &position, &limits, &result);
    const BrainLine *best = &result.lines[0];
    printf("%s: %d lines at depth %d; %d,%d scores %d, rate %.0f, in %d plies\n", level_name(level),
           result.line_count, depth, best->pv[0].x, best->pv[0].y, best->score, best->win_rate,
           best->plies);

    BrainProof proof;
    brain_clear(brain);
    brain_solve(brain, &position, &(BrainLimits){.nodes = 1000}, &proof);
    printf("%s in %d\n", proof.proven == PROVEN_WIN ? "win" : "no win", proof.length);
    brain_destroy(brain);
    return !*brain_kernel_name() || result.shortage != NULL;
}
