// Wins that a selective search is apt to overlook.
#include "engine/game/rules.h"
#include "tests/support/brains.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static int plies_to_win(const Position *position, BrainLimits limits) {
    limits.analyse = true;
    const BrainLine *line = test_search(test_brain(1), position, limits)->lines;
    return line->proven == PROVEN_WIN ? line->plies : 0;
}

TEST(a_quiet_move_that_threatens_a_forced_foul_is_found) {
    Position position =
        sample_from_board("15/15/15/15/15/6o1x6/6xoooox3/6xxo6/7x1x5/15/15/15/15/15/15 w renju");
    CHECK_EQ(plies_to_win(&position, (BrainLimits){.nodes = 30000}), 5);
    position = sample_from_moves(RULE_RENJU, "g6g9i9g8i7g7i5g5j7j8h9");
    int plies = plies_to_win(&position, (BrainLimits){.nodes = 100000});
    CHECK(plies > 0 && plies <= 7);
}

TEST(an_analyst_shortens_a_win_however_many_lines_are_asked_for) {
    Position position = sample_from_board(
        "15/15/15/15/15/6x8/4xo1o1x5/5oox1x5/4xx3o5/4o1ox1o5/5o2o1x4/8x6/15/15/15 b renju");
    for (int lines = 1; lines <= 2; lines++)
        CHECK_EQ(plies_to_win(&position, (BrainLimits){.nodes = 300000, .lines = lines}), 9);
}

TEST(a_win_by_a_quiet_move_is_shown_to_its_five) {
    Position position = sample_from_moves(RULE_FREESTYLE, "b10a15d9d10f8e8e7f6g9h10d7c7c8e10");
    BrainLimits limits = {.nodes = 30000, .analyse = true};
    const BrainLine *line = test_search(test_brain(1), &position, limits)->lines;
    CHECK_EQ(line->proven, PROVEN_WIN);
    for (int i = 0; i < line->length; i++)
        position_play(&position, line->pv[i]);
    CHECK(rules_wins(&position, line->pv[line->length - 1], BLACK, NULL));
}

// The shortest win that any one move gives when it is searched alone, or 0.
static int try_each_move(Brain *brain, const Position *position) {
    int best = 0;
    for (int i = 0; i < position->width * position->height; i++) {
        Point move = point_at(i % position->width, i / position->width);
        if (position_at(position, move) != EMPTY)
            continue;
        BrainLimits limits = {.nodes = 150, .only = &move, .only_count = 1, .analyse = true};
        const BrainLine *line = test_search(brain, position, limits)->lines;
        if (line->proven == PROVEN_WIN && (!best || line->plies < best))
            best = line->plies;
    }
    return best;
}

typedef struct {
    Brain *brain;
    int plies;
} Wanted;

static void stop_when_found(const BrainResult *result, void *context) {
    const Wanted *wanted = context;
    if (result->lines[0].proven == PROVEN_WIN && result->lines[0].plies <= wanted->plies)
        brain_stop(wanted->brain);
}

TEST(the_root_finds_every_short_win_that_one_move_alone_shows) {
    Brain *brain = test_brain(1);
    Random random = {1};
    for (int i = 0, samples = 0; i < 2 * RULE_COUNT * TEST_EFFORT; samples++) {
        CHECK(samples < 500 * TEST_EFFORT);
        Position position;
        sample_middlegame(&position, (Rule)(i % RULE_COUNT), 8, &random);
        Wanted wanted = {brain, try_each_move(brain, &position)};
        if (wanted.plies < 7 || wanted.plies > 9)
            continue;
        i++;
        brain_clear(brain);
        BrainLimits limits = {
            .nodes = 3000000, .analyse = true, .progress = stop_when_found, .context = &wanted};
        const BrainLine *line = test_search(brain, &position, limits)->lines;
        brain_resume(brain);
        CHECK_THAT(line->proven == PROVEN_WIN && line->plies <= wanted.plies, "no win in %d in %s",
                   wanted.plies, sample_text(&position));
    }
}

TEST(a_player_on_the_clock_opens_an_empty_board_at_once) {
    Position position;
    position_init(&position, RULE_FREESTYLE, 20, 20);
    const BrainResult *result =
        test_search(test_brain(1), &position, (BrainLimits){.turn_ms = 300000, .depth = 9});
    CHECK(result->depth == 7 && point_equal(result->lines[0].pv[0], point_at(10, 10)));
}
