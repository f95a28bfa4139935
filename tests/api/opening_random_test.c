#include "engine/api/opening_random.h"
#include "tests/support/brains.h"
#include "tests/support/test.h"

#include <stdlib.h>

TEST(opening_scatter_stays_near_and_ends_no_game) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Game game;
        game_init(&game, RULE_RENJU, 15, 15);
        CHECK(opening_scatter(&game, point_at(1, 7), 3, 24, &(Random){seed}));
        CHECK_EQ(game.move_count, 24);
        CHECK_EQ(game.status, STATUS_PLAYING);
        for (int i = 0; i < game.move_count; i++)
            CHECK(game.moves[i].x <= 4 && abs(game.moves[i].y - 7) <= 3);
    }
}

TEST(opening_scatter_gives_up_without_room) {
    Game game;
    game_init(&game, RULE_FREESTYLE, 15, 15);
    CHECK(!opening_scatter(&game, point_at(0, 0), 1, 5, &(Random){1}));
    CHECK_EQ(game.move_count, 4);
}

TEST(opening_is_even_only_within_every_margin) {
    Brain *brain = test_brain(1);
    Position position;
    position_init(&position, RULE_FREESTYLE, 15, 15);
    position_play(&position, point_at(7, 7));
    const OpeningTrial trials[] = {{200, 0.5}, {2000, 0.05}};
    CHECK(opening_is_even(brain, &position, trials, 1));
    CHECK(!opening_is_even(brain, &position, trials, 2));
}
