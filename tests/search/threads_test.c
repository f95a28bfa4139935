// Whose move is played when threads disagree.
#include "search/threads.h"
#include "tests/support/brains.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

typedef struct {
    int finished_depth, choice_depth, score;
} Outcome;

static int chosen_of(Outcome first, Outcome second) {
    Brain *brain = test_brain(2);
    CHECK(resources_prepare_search(brain, RULE_FREESTYLE));
    for (int i = 0; i < 2; i++) {
        Outcome outcome = i ? second : first;
        brain->workers[i]->finished_depth = outcome.finished_depth;
        brain->workers[i]->choice_depth = outcome.choice_depth;
        brain->workers[i]->lines[0].score = outcome.score;
    }
    return threads_choose(brain, 2) == brain->workers[1];
}

static void check_prefers(Outcome better, Outcome worse) {
    CHECK_EQ(chosen_of(better, worse), 0);
    CHECK_EQ(chosen_of(worse, better), 1);
}

TEST(a_move_found_in_an_unfinished_depth_beats_the_one_it_replaced) {
    check_prefers((Outcome){8, 9 * PLY, -300}, (Outcome){8, 8 * PLY, 50});
}

TEST(at_equal_depths_the_higher_score_is_played) {
    check_prefers((Outcome){8, 8 * PLY, 50}, (Outcome){8, 8 * PLY, 20});
}

TEST(the_shortest_win_is_played_whatever_its_depth) {
    check_prefers((Outcome){3, 3 * PLY, win_at(21)}, (Outcome){9, 9 * PLY, 900});
    check_prefers((Outcome){3, 3 * PLY, win_at(9)}, (Outcome){9, 9 * PLY, win_at(11)});
}

TEST(a_helper_that_finished_no_depth_is_ignored) {
    CHECK_EQ(chosen_of((Outcome){1, PLY, 0}, (Outcome){0, 2 * PLY, 100}), 0);
}

static void keep_move(const BrainResult *result, void *context) {
    *(Point *)context = result->lines[0].pv[0];
}

TEST(an_unfinished_depth_counts_only_if_it_changed_the_move) {
    Brain *brain = test_brain(1);
    Random random = {1};
    int changes = 0;
    for (int i = 0; i < 2000 && changes < 3; i++) {
        Position position;
        sample_middlegame(&position, RULE_FREESTYLE, DEFAULT_SIDE, &random);
        Point finished = {0};
        BrainLimits limits = {.nodes = 300, .progress = keep_move, .context = &finished};
        brain_clear(brain);
        const BrainResult *result = test_search(brain, &position, limits);
        Point move = result->lines[0].pv[0];
        bool changed = cell_at(move) != cell_at(finished);
        CHECK_EQ(brain->workers[0]->choice_depth, (result->depth + changed) * PLY);
        changes += changed;
    }
    CHECK_EQ(changes, 3);
}
