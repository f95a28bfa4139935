#include "engine/api/balance_search.h"
#include "engine/formats/notation.h"
#include "engine/game/opening_shape.h"
#include "engine/os/clock.h"
#include "tests/support/brains.h"
#include "tests/support/test.h"

#include <stdlib.h>

static Position position_of(Rule rule, const char *moves) {
    Game game;
    game_init(&game, rule, 15, 15);
    CHECK(notation_read_moves(moves, ORIGIN_TOP, &game, NULL));
    return game.position;
}

static BalanceResult balance(const Position *position, BalanceGoal goal, BrainLimits limits) {
    BalanceResult result;
    balance_search(test_brain(1), position, &goal, &limits, &result);
    return result;
}

// By another brain, for the side to move before the stones.
static int judge(Position position, const BalanceLine *line, int stones, int fifths) {
    for (int i = 0; i < stones; i++) {
        CHECK_EQ(position_at(&position, line->moves[i]), EMPTY);
        position_play(&position, line->moves[i]);
    }
    Point twins[MAX_POINTS];
    BrainLimits limits = {.nodes = 30000, .analyse = true, .lines = fifths, .exclude = twins};
    limits.exclude_count = opening_list_twins(&position, twins);
    int score = test_search(test_brain(1), &position, limits)->lines[fifths - 1].score;
    return stones % 2 ? -score : score;
}

TEST(balance_evens_out_a_lopsided_start) {
    static const char *const STARTS[] = {"h8i9", "h8", ""};
    for (int stones = 1; stones <= 3; stones++) {
        Position position = position_of(RULE_STANDARD, STARTS[stones - 1]);
        BalanceResult result =
            balance(&position, (BalanceGoal){.stones = stones}, (BrainLimits){.nodes = 150000});
        CHECK(result.line_count == 1 && result.nodes < 160000);
        int score = judge(position, &result.lines[0], stones, 1);
        int before = judge(position, &result.lines[0], 0, 1);
        CHECK_THAT(2 * abs(score) < abs(before), "%d stones leave %d of %d", stones, score, before);
    }
}

TEST(balance_aims_at_a_target_for_the_side_to_move) {
    Position position = position_of(RULE_STANDARD, "h8h9");
    for (int target = -300; target <= 300; target += 600) {
        BalanceResult result = balance(&position, (BalanceGoal){.stones = 1, .target = target},
                                       (BrainLimits){.nodes = 60000});
        CHECK(judge(position, &result.lines[0], 1, 1) * target > 100 * 300);
    }
}

// This opening has a fourth move that evens the best fifth, and another that evens the sixth best.
TEST(balance_evens_the_nth_best_fifth_and_not_the_best) {
    Position position = position_of(RULE_RENJU, "h8h9j6");
    BalanceResult result =
        balance(&position, (BalanceGoal){.stones = 1, .min_fifths = 6, .max_fifths = 6},
                (BrainLimits){.nodes = 400000});
    CHECK_EQ(result.lines[0].fifths, 6);
    int sixth = judge(position, &result.lines[0], 1, 6);
    CHECK_THAT(abs(sixth) < 150, "the sixth best leaves %d", sixth);
    CHECK(judge(position, &result.lines[0], 1, 1) < sixth - 100);
}

TEST(balance_finds_the_only_block_with_few_nodes) {
    Position position = position_of(RULE_FREESTYLE, "a1h8b1h10c1m3d1");
    for (int stones = 1; stones <= 3; stones++) {
        BalanceResult result =
            balance(&position, (BalanceGoal){.stones = stones}, (BrainLimits){.nodes = 300});
        CHECK(stones > 1 || point_equal(result.lines[0].moves[0], point_at(4, 0)));
        CHECK_EQ(result.line_count, 1);
    }
}

TEST(balance_lists_no_mirror_images_and_repeats_itself) {
    Position position = position_of(RULE_RENJU, "h8");
    BalanceGoal goal = {.stones = 1, .squares = {3}};
    BrainLimits limits = {.nodes = 5000, .lines = 8};
    BalanceResult result = balance(&position, goal, limits);
    CHECK_EQ(result.line_count, 2);
    CHECK(!opening_moves_alike(&position, result.lines[0].moves[0], result.lines[1].moves[0]));
    CHECK_EQ(balance(&position, goal, limits).lines[1].score, result.lines[1].score);
}

TEST(balance_answers_when_stopped_or_out_of_time) {
    Position position = position_of(RULE_FREESTYLE, "h8");
    BalanceGoal goal = {.stones = 2};
    BrainLimits late = {.start_us = os_now_us() - 3600000000, .turn_ms = 3600000};
    BalanceResult result = balance(&position, goal, late);
    CHECK(result.line_count == 1 && result.nodes < 5000);
    Brain *brain = test_brain(1);
    brain_stop(brain);
    balance_search(brain, &position, &goal, &(BrainLimits){0}, &result);
    CHECK(result.line_count == 1 && result.nodes < 5000);
}
