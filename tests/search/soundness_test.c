// No false wins: what the search calls proven is held to the plain rules.
#include "engine/game/game.h"
#include "tests/support/brains.h"
#include "tests/support/proofs.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static void check_exhaustively(const Position *position, const BrainLine *line) {
    int truth = proof_exhaustive(position, &line->pv[0]);
    int plies = line->proven == PROVEN_WIN ? truth : -truth;
    CHECK_THAT(plies > 0 && plies <= line->plies, "%d,%d scores %d but is worth %d plies in %s",
               line->pv[0].x, line->pv[0].y, line->score, truth, sample_text(position));
}

// Checks every proof of one search, and returns the longest.
static int check_endgame(Brain *brain, Position *position, Random *random) {
    BrainLimits limits = {.nodes = 50U << random_below(random, 6),
                          .lines = random_below(random, 4) ? 1 : 3,
                          .analyse = random_below(random, 2)};
    const BrainResult *result = test_search(brain, position, limits);
    for (int i = 0; i < result->line_count; i++)
        if (result->lines[i].proven != PROVEN_NOTHING)
            check_exhaustively(position, &result->lines[i]);
    const BrainLine *best = &result->lines[0];
    if (best->proven == PROVEN_LOSS) {
        int plies = -proof_exhaustive(position, NULL);
        CHECK_THAT(plies > 0 && plies <= best->plies, "no loss in %s", sample_text(position));
    }
    position_play(position, best->pv[0]);
    return best->plies;
}

// Each sample is played on for a few moves, with the table kept. Most are dead draws, which cost
// little, and samples are drawn until enough have had a proof longer than a quick win.
static void check_endgames(int threads, int wanted) {
    enum { EMPTY_COUNT = 11, QUICK_PLIES = 5, MOVES = 3 };
    Brain *brain = test_brain(threads);
    Random random = {(uint64_t)threads};
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        for (int samples = 0, deep = 0; deep < wanted; samples++) {
            CHECK(samples < 5000 * wanted);
            Position position;
            sample_endgame(&position, (Rule)rule, EMPTY_COUNT, &random);
            if (position_count(&position, EMPTY) > EMPTY_COUNT)
                continue;
            int plies = check_endgame(brain, &position, &random);
            deep += plies > QUICK_PLIES;
            for (int i = 0; i < MOVES && plies > 2; i++)
                plies = check_endgame(brain, &position, &random);
        }
    }
}

TEST(proofs_agree_with_an_exhaustive_search) {
    check_endgames(1, 2 * TEST_EFFORT);
}

TEST(proofs_on_several_threads_agree_with_an_exhaustive_search) {
    check_endgames(3, TEST_EFFORT);
}

enum { CLAIM_NODES = 1500, AMPLE_NODES = 1000000 };

static void stop_when_proven(const BrainResult *result, void *brain) {
    if (result->lines[0].proven != PROVEN_NOTHING)
        brain_stop(brain);
}

static Point find_win_again(Brain *brain, const Position *position) {
    BrainLimits limits = {
        .nodes = AMPLE_NODES, .analyse = true, .progress = stop_when_proven, .context = brain};
    const BrainLine *line = test_search(brain, position, limits)->lines;
    brain_resume(brain);
    CHECK_THAT(line->proven == PROVEN_WIN, "the win is gone in %s", sample_text(position));
    return line->pv[0];
}

static int advise(const Position *position, int plies, Point *moves, void *brain) {
    (void)plies;
    moves[0] = find_win_again(brain, position);
    return 1;
}

// Draws middle games until the search claims a win of `least` to `most` plies.
static Point find_claim(Brain *brain, Position *position, int least, int most, Random *random) {
    for (int samples = 0;; samples++) {
        CHECK(samples < 5000);
        sample_middlegame(position, position->rule, position->width, random);
        const BrainLine *line =
            test_search(brain, position, (BrainLimits){.nodes = CLAIM_NODES})->lines;
        if (line->proven == PROVEN_WIN && line->plies >= least && line->plies <= most)
            return line->pv[0];
    }
}

TEST(claimed_wins_beat_every_defence) {
    Brain *brain = test_brain(1);
    Prover prover = {.advise = advise, .context = brain};
    Random random = {1};
    for (int i = 0; i < 2 * RULE_COUNT * TEST_EFFORT; i++) {
        Position position = {.rule = (Rule)(i % RULE_COUNT), .width = 8};
        Point move = find_claim(brain, &position, 7, 11, &random);
        CHECK_THAT(proof_move_wins(&prover, &position, move, MAX_POINTS), "no win in %s",
                   sample_text(&position));
    }
}

TEST(claimed_wins_beat_a_defender_with_more_nodes) {
    Brain *attackers[2] = {test_brain(1), test_brain(2)};
    Brain *defender = test_brain(1);
    Random random = {2};
    for (int i = 0; i < 2 * RULE_COUNT * TEST_EFFORT; i++) {
        Brain *attacker = attackers[i / RULE_COUNT % 2];
        Position position = {.rule = (Rule)(i % RULE_COUNT), .width = DEFAULT_SIDE};
        Point move = find_claim(attacker, &position, 11, MAX_POINTS, &random);
        Game game;
        game_init_from(&game, &position);
        while (game_play(&game, move, NULL) && game.status == STATUS_PLAYING) {
            BrainLimits longer = {.nodes = 10 * CLAIM_NODES};
            move = game.position.to_move == position.to_move
                       ? find_win_again(attacker, &game.position)
                       : test_search(defender, &game.position, longer)->lines[0].pv[0];
        }
        CHECK_THAT(game.status == (position.to_move == BLACK ? STATUS_BLACK_WON : STATUS_WHITE_WON),
                   "no win in %s", sample_text(&position));
    }
}
