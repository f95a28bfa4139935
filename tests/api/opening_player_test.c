#include "engine/api/opening_player.h"
#include "engine/formats/notation.h"
#include "tests/support/brains.h"
#include "tests/support/run.h"

static void decide(Brain *brain, Opening *opening, uint64_t nodes, Random *random) {
    static BrainResult result;
    Opening replayed = *opening;
    Seat seat = opening_task(opening).seat;
    opening_decide(brain, opening, &(BrainLimits){.nodes = nodes}, random, &result);
    CHECK(opening->action_count > replayed.action_count && result.line_count > 0);
    while (replayed.action_count < opening->action_count) {
        CHECK_EQ(opening_task(&replayed).seat, seat);
        CHECK(opening_act(&replayed, opening->actions[replayed.action_count], NULL));
    }
}

// Stays at every swap between the moves.
static Opening opening_after(OpeningRule rule, const char *moves) {
    Opening opening;
    CHECK(opening_start(&opening, rule, opening_usual_rule(rule), 15, 15, NULL));
    Point points[MAX_POINTS];
    int count = 0;
    CHECK(notation_read_points(moves, 15, 15, ORIGIN_TOP, points, &count, NULL));
    for (int i = 0; i < count; i++) {
        opening_act(&opening, (OpeningAction){.kind = ACTION_STAY}, NULL);
        CHECK(opening_act(&opening, (OpeningAction){.point = points[i]}, NULL));
    }
    return opening;
}

static OpeningAction first_action(Opening opening) {
    int before = opening.action_count;
    decide(test_brain(1), &opening, 30000, &(Random){1});
    return opening.actions[before];
}

TEST(opening_player_fills_both_seats_of_every_rule_on_any_board) {
    Brain *brain = test_brain(1);
    for (int i = 0; i < 3 * OPENING_RULE_COUNT; i++) {
        OpeningRule rule = (OpeningRule)(i / 3);
        Opening opening;
        Random random = {(uint64_t)i};
        CHECK(opening_start(&opening, rule, opening_usual_rule(rule), i % 3 ? 15 : 9,
                            i % 3 ? 15 : 12, NULL));
        (i % 3 == 1 ? brain_stop : brain_resume)(brain);
        while (opening_task(&opening).phase != PHASE_OVER)
            decide(brain, &opening, 2000, &random);
    }
}

TEST(opening_player_takes_the_winning_colour) {
    CHECK_EQ(first_action(opening_after(OPENING_SWAP2, "h8a1i8")).kind, ACTION_SWAP);
    CHECK_EQ(first_action(opening_after(OPENING_SWAP2, "a1h8o15")).kind, ACTION_STAY);
    CHECK_EQ(first_action(opening_after(OPENING_RIF, "h8h9i9")).kind, ACTION_SWAP);
    // After so poor a fourth stone even the tenth best fifth wins.
    CHECK_EQ(first_action(opening_after(OPENING_TARAGUCHI, "h8h9i9e5")).kind, ACTION_EXTEND);
}

TEST(opening_player_keeps_the_weaker_fifth) {
    Point kept = first_action(opening_after(OPENING_RIF, "h8h9i9g7i8a1")).point;
    CHECK(point_equal(kept, point_at(0, 0)));
}

TEST(opening_player_varies_its_offers) {
    Brain *brain = test_brain(1);
    const char *offers = "";
    for (uint64_t seed = 0; seed < 12; seed++) {
        Opening opening = opening_after(OPENING_SWAP2, "");
        char text[MOVES_TEXT_SIZE];
        decide(brain, &opening, 30000, &(Random){seed});
        notation_write_moves(text, opening.game.moves, 3, 15, ORIGIN_TOP);
        CHECK(!strstr(offers, text));
        offers = run_format("%s %s", offers, text);
    }
}

// On a small board most offers are dead even, whatever the weights.
TEST(opening_player_adds_two_to_even_offers) {
    Brain *brain = test_brain(1);
    int extended = 0;
    for (uint64_t seed = 0; seed < 40 && extended == 0; seed++) {
        Opening opening;
        CHECK(opening_start(&opening, OPENING_SWAP2, RULE_STANDARD, 7, 7, NULL));
        decide(brain, &opening, 3000, &(Random){seed});
        decide(brain, &opening, 3000, &(Random){seed});
        extended += opening.game.move_count == 5;
    }
    CHECK(extended > 0);
}
