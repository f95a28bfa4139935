// The solver's questions, held to brute force by the plain rules.
#include "engine/brain_proof.h"
#include "tests/support/brains.h"
#include "tests/support/proofs.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

enum { FEW_POINTS = 9 };

static const BrainAnswer *ask(Brain *brain, const Position *position, BrainQuestion question,
                              BrainLimits limits) {
    static BrainAnswer answer;
    brain_ask(brain, position, &question, &limits, &answer);
    const BrainProof *proof = &answer.proof;
    Stone winner = proof->proven == PROVEN_NOTHING ? EMPTY
                   : proof->proven == PROVEN_WIN   ? position->to_move
                                                   : stone_opponent(position->to_move);
    CHECK_THAT(proof_replay(position, proof->line, proof->length) == winner &&
                   proof->length <= answer.proof.plies && !(answer.none && proof->proven),
               "a wrong line in %s", sample_text(position));
    return &answer;
}

static bool holds(const BrainPoints *list, Point point) {
    for (int i = 0; i < list->count; i++)
        if (point_equal(list->points[i], point))
            return true;
    return false;
}

static int list_empty(const Position *position, int plies, Point *points, void *context) {
    (void)plies, (void)context;
    int count = 0;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position->stones[y][x] == EMPTY)
                points[count++] = point_at(x, y);
    return count;
}

// Most endgames are dead draws, so only a few of those are taken.
static int next_endgame(Position *position, int turn, Random *random) {
    for (;;) {
        sample_endgame(position, (Rule)(turn % RULE_COUNT), FEW_POINTS, random);
        if (position_count(position, EMPTY) > FEW_POINTS)
            continue;
        int truth = proof_exhaustive(position, NULL);
        if (truth > 3 || random_below(random, truth ? 3 : 12) == 0)
            return truth;
    }
}

TEST(the_shortest_win_and_wins_within_a_bound_agree_with_brute_force) {
    Brain *brains[] = {test_brain(1), test_brain(2)};
    Random random = {11};
    int long_wins = 0;
    for (int i = 0; i < 40 * TEST_EFFORT; i++) {
        Position position;
        int truth = next_endgame(&position, i, &random);
        Brain *brain = brains[i % 7 == 0];
        long_wins += truth > 3;
        for (int within = 1; within <= FEW_POINTS; within++) {
            if (within % 3 == i % 3)
                brain_clear(brain);
            const BrainAnswer *answer =
                ask(brain, &position, (BrainQuestion){.within = within}, (BrainLimits){0});
            CHECK_THAT(truth > 0 && truth <= within
                           ? answer->proof.proven == PROVEN_WIN && answer->proof.plies <= within
                           : answer->none,
                       "within %d of %d in %s", within, truth, sample_text(&position));
        }
        brain_clear(brain);
        const BrainAnswer *answer =
            ask(brain, &position, (BrainQuestion){.ask = BRAIN_ASK_SHORTEST}, (BrainLimits){0});
        CHECK_THAT(truth > 0 ? answer->shortest && answer->proof.plies == truth &&
                                   answer->proof.length == truth
                             : answer->none && !answer->shortest,
                   "%d plies, not %d in %s", truth, answer->proof.plies, sample_text(&position));
    }
    CHECK(long_wins > 0);
}

// `values` are the moves' results by brute force.
static void check_lists(Brain *brain, const Position *position, int within, const Point *moves,
                        const int *values, int count) {
    int most = within ? within : MAX_POINTS;
    for (BrainAsk sort = BRAIN_ASK_ALL; sort <= BRAIN_ASK_DEFENCES; sort++) {
        const BrainAnswer *answer =
            ask(brain, position, (BrainQuestion){sort, false, within}, (BrainLimits){0});
        for (int i = 0; i < count; i++) {
            bool belongs = sort == BRAIN_ASK_ALL ? values[i] > 0 && values[i] <= most
                                                 : values[i] >= 0 || -values[i] - 1 > most;
            CHECK_THAT(holds(&answer->moves, moves[i]) == belongs && answer->unknown.count == 0,
                       "question %d, move %d, within %d in %s", sort, i, within,
                       sample_text(position));
        }
        CHECK_EQ(sort == BRAIN_ASK_ALL ? answer->none : answer->proof.proven == PROVEN_LOSS,
                 answer->moves.count == 0);
    }
}

// Leaves out the first `split` moves, and then allows only those.
static void check_restrictions(Brain *brain, const Position *position, const Point *moves,
                               const int *values, int count, int split) {
    for (int only = 0; only < 2; only++) {
        int best = 0;
        bool all_lose = true;
        for (int i = only ? 0 : split; i < (only ? split : count); i++) {
            best = values[i] > 0 && (!best || values[i] < best) ? values[i] : best;
            all_lose &= values[i] < 0;
        }
        BrainLimits limits = {.only = moves,
                              .only_count = only ? split : 0,
                              .exclude = moves,
                              .exclude_count = only ? 0 : split};
        const BrainAnswer *answer = ask(brain, position, (BrainQuestion){0}, limits);
        CHECK_THAT(answer->proof.proven == (best       ? PROVEN_WIN
                                            : all_lose ? PROVEN_LOSS
                                                       : PROVEN_NOTHING),
                   "%s", sample_text(position));
        for (int i = only ? split : 0; i < (only ? count : split) && answer->proof.proven; i++)
            CHECK(!point_equal(answer->proof.line[0], moves[i]));
        answer = ask(brain, position, (BrainQuestion){.ask = BRAIN_ASK_SHORTEST}, limits);
        CHECK_THAT(answer->proof.plies == best && answer->none == !best, "%s",
                   sample_text(position));
    }
}

TEST(winning_moves_defences_and_restricted_questions_agree_with_brute_force) {
    Brain *brain = test_brain(1);
    Random random = {12};
    for (int i = 0; i < 30 * TEST_EFFORT; i++) {
        Position position;
        next_endgame(&position, i, &random);
        // A stone of either colour gives some of them a five to play or to block.
        if (i % 4 == 0 && position_count(&position, EMPTY) > 2) {
            Position before = position;
            position_set(&position, sample_empty_point(&position, &random), (Stone)(i / 4 % 2));
            position = rules_status(&position, NULL) == STATUS_PLAYING ? position : before;
        }
        Point moves[MAX_POINTS];
        int values[MAX_POINTS] = {0};
        int count = list_empty(&position, 0, moves, NULL);
        for (int j = 0; j < count; j++)
            values[j] = proof_exhaustive(&position, &moves[j]);
        brain_clear(brain);
        if (count > 1)
            check_restrictions(brain, &position, moves, values, count,
                               1 + random_below(&random, count - 1));
        check_lists(brain, &position, 1 + random_below(&random, 5), moves, values, count);
        check_lists(brain, &position, 0, moves, values, count);
    }
}

// On an open board the search leaves out moves that it must try in an endgame.
TEST(no_short_win_is_missed_on_an_open_board) {
    Brain *brain = test_brain(1);
    Prover prover = {.advise = list_empty};
    Random random = {13};
    int seen[2] = {0};
    for (int i = 0; i < 20 * TEST_EFFORT; i++) {
        Position position;
        sample_middlegame(&position, i % 2 ? RULE_RENJU : (Rule)(i / 2 % RULE_COUNT), 8, &random);
        position.to_move = (Stone)random_below(&random, 2);
        const BrainAnswer *answer =
            ask(brain, &position, (BrainQuestion){BRAIN_ASK_ALL, false, 5}, (BrainLimits){0});
        Point moves[MAX_POINTS];
        for (int j = list_empty(&position, 0, moves, NULL) - 1; j >= 0; j--)
            CHECK_THAT(proof_move_wins(&prover, &position, moves[j], 5) ==
                           holds(&answer->moves, moves[j]),
                       "%d,%d in %s", moves[j].x, moves[j].y, sample_text(&position));
        seen[answer->none]++;
    }
    CHECK(seen[0] > 0 && seen[1] > 0);
}

static int list_fours(const Position *position, int plies, Point *points, void *context) {
    Point empty[MAX_POINTS];
    int empty_count = list_empty(position, plies, empty, context);
    int count = 0;
    for (int i = 0; i < empty_count; i++) {
        Position after = *position;
        position_set(&after, empty[i], position->to_move);
        bool is_four = false;
        for (int j = 0; j < empty_count && !is_four; j++) {
            int dx = empty[j].x - empty[i].x;
            int dy = empty[j].y - empty[i].y;
            is_four = j != i && dx * dy * (dx * dx - dy * dy) == 0 &&
                      rules_wins(&after, empty[j], position->to_move, NULL);
        }
        if (is_four)
            points[count++] = empty[i];
    }
    return count;
}

static bool wins_by_fours(Position *position, int plies) {
    Prover prover = {.advise = list_fours};
    Point fours[MAX_POINTS];
    for (int i = list_fours(position, plies, fours, NULL) - 1; i >= 0; i--)
        if (proof_move_wins(&prover, position, fours[i], plies))
            return true;
    return false;
}

TEST(wins_by_fours_and_their_lengths_agree_with_brute_force) {
    Brain *brain = test_brain(1);
    Random random = {14};
    for (int i = 0, long_wins = 0; long_wins < RULE_COUNT * TEST_EFFORT; i++) {
        CHECK(i < 5000 * TEST_EFFORT);
        Position position;
        sample_middlegame(&position, (Rule)(long_wins % RULE_COUNT), 7, &random);
        const BrainAnswer *answer =
            ask(brain, &position, (BrainQuestion){BRAIN_ASK_SHORTEST, true, 0}, (BrainLimits){0});
        if (answer->none) {
            CHECK_THAT(i % 8 || !wins_by_fours(&position, MAX_POINTS), "%s",
                       sample_text(&position));
            continue;
        }
        long_wins += answer->proof.plies > 5;
        CHECK_THAT(answer->shortest && answer->proof.length == answer->proof.plies &&
                       wins_by_fours(&position, answer->proof.plies) &&
                       !wins_by_fours(&position, answer->proof.plies - 1),
                   "%d plies in %s", answer->proof.plies, sample_text(&position));
    }
}

TEST(a_double_three_is_no_win_by_fours) {
    Position position = sample_from_moves(RULE_FREESTYLE, "h8a1i8a5j9a9j10o1");
    Brain *brain = test_brain(1);
    CHECK_EQ(ask(brain, &position, (BrainQuestion){.within = 5}, (BrainLimits){0})->proof.plies, 5);
    CHECK(ask(brain, &position, (BrainQuestion){.fours = true}, (BrainLimits){0})->none);
}

// White's only move leaves black two points, and both make an overline.
TEST(leaving_black_only_fouls_is_a_win_in_two_plies) {
    Position position = sample_from_board("xxx1xx/ooxxoo/xxooxx/oo1xoo/xx1xxx w renju");
    Point last = point_at(2, 3);
    CHECK(proof_exhaustive(&position, &last) == 2);
    const BrainAnswer *answer =
        ask(test_brain(1), &position, (BrainQuestion){.ask = BRAIN_ASK_SHORTEST}, (BrainLimits){0});
    CHECK(answer->shortest && answer->proof.plies == 2 && point_equal(answer->proof.line[0], last));
}

TEST(a_question_that_runs_out_of_nodes_claims_nothing) {
    Position position = sample_from_moves(RULE_FREESTYLE, "h8i9j8i7");
    Brain *brain = test_brain(1);
    for (BrainAsk sort = BRAIN_ASK_RESULT; sort <= BRAIN_ASK_DEFENCES; sort++) {
        const BrainAnswer *answer =
            ask(brain, &position, (BrainQuestion){sort, false, 21}, (BrainLimits){.nodes = 3000});
        CHECK(!answer->none && !answer->shortest && !answer->proof.proven);
        CHECK(answer->proof.nodes < 4000);
        CHECK(sort < BRAIN_ASK_ALL || answer->unknown.count > 200);
    }
}
