#include "tests/support/brains.h"

#include "tests/support/proofs.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

#include <stdlib.h>

static void release(void *brain) {
    brain_destroy(brain);
}

Brain *test_brain(int threads) {
    Brain *brain = brain_create();
    CHECK(brain);
    test_defer(release, brain);
    brain_configure(brain, &(BrainOptions){.threads = threads, .hash_bytes = 4 << 20});
    return brain;
}

static Stone winner_by(Proven proven, const Position *position) {
    if (proven == PROVEN_NOTHING)
        return EMPTY;
    return proven == PROVEN_WIN ? position->to_move : stone_opponent(position->to_move);
}

static void check_line(const Position *position, const BrainLine *line) {
    CHECK(line->length >= 1 && line->length <= BRAIN_MAX_PV);
    CHECK_EQ(abs(line->score) > 20000, line->proven != PROVEN_NOTHING);
    CHECK(line->win_rate >= 0 && line->win_rate <= 1);
    Stone winner = proof_replay(position, line->pv, line->length);
    if (line->proven == PROVEN_NOTHING)
        return;
    CHECK(line->length <= line->plies && (line->score > 0) == (line->proven == PROVEN_WIN));
    CHECK_THAT(winner == EMPTY || winner == winner_by(line->proven, position),
               "the line ends in the wrong side's win in %s", sample_text(position));
}

const BrainResult *test_search(Brain *brain, const Position *position, BrainLimits limits) {
    static BrainResult result;
    brain_search(brain, position, &limits, &result);
    CHECK(result.depth >= 1 && result.line_count <= (limits.lines ? limits.lines : 1));
    for (int i = 0; i < result.line_count; i++) {
        const BrainLine *line = &result.lines[i];
        check_line(position, line);
        for (int j = 0; j < i; j++)
            CHECK(result.lines[j].score >= line->score &&
                  !point_equal(result.lines[j].pv[0], line->pv[0]));
    }
    return &result;
}

const BrainProof *test_solve(Brain *brain, const Position *position, BrainLimits limits) {
    static BrainProof proof;
    brain_solve(brain, position, &limits, &proof);
    CHECK_EQ(proof.length > 0, proof.proven != PROVEN_NOTHING);
    CHECK_THAT(proof_replay(position, proof.line, proof.length) ==
                   winner_by(proof.proven, position),
               "the line does not end in the right side's win in %s", sample_text(position));
    return &proof;
}
