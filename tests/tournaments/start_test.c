#include "tests/support/test.h"
#include "tournaments/selfplay/pool.h"
#include "tournaments/selfplay/start.h"

static Game draw_tangle(Brain *judge, League league, Random *random) {
    Game game;
    Error error;
    CHECK(start_draw(judge, league, START_TANGLE, random, &game, &error));
    CHECK(game.status == STATUS_PLAYING);
    return game;
}

TEST(a_tangle_is_dense_and_seldom_decided_at_a_glance) {
    enum { TANGLES = 20, LEAST_STONES = 9, WIDEST = 10 };
    Random random = {1};
    Error error;
    Brain *judge = pool_load_brain(NULL, &error);
    int decided = 0;
    for (int i = 0; i < TANGLES; i++) {
        Game game = draw_tangle(judge, (League){i % RULE_COUNT, 20, 20}, &random);
        CHECK(game.move_count >= LEAST_STONES);
        for (int m = 0; m < game.move_count; m++)
            CHECK(point_distance(game.moves[0], game.moves[m]) <= WIDEST);
        BrainResult result;
        brain_search(judge, &game.position, &(BrainLimits){.depth = 1}, &result);
        decided += result.lines[0].proven != PROVEN_NOTHING;
    }
    CHECK_THAT(decided <= TANGLES / 5, "%d are decided", decided);
    CHECK(draw_tangle(judge, (League){RULE_RENJU, MIN_SIDE, MAX_SIDE}, &random).move_count > 0);
    brain_destroy(judge);
}
