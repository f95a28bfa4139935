#include "engine/os/clock.h"
#include "search/solver/dfpn.h"
#include "search/solver/fours.h"
#include "search/solver/prover.h"
#include "search/solver/simulation.h"
#include "search/threads.h"
#include "tests/support/brains.h"
#include "tests/support/proofs.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char QUIET[] = "h8i9j8i7";
static const CellSet NONE;
static const BrainLimits AMPLE = {.nodes = 1000000};

// A worker at the root of a position, to try one method without the others.
static Worker *begin(Brain *brain, const Position *position, uint64_t nodes) {
    static Search search;
    static BrainLimits limits;
    limits = (BrainLimits){.nodes = nodes};
    CHECK(resources_prepare_search(brain, position->rule));
    threads_plan(brain, &search, position, &limits, os_now_us());
    tt_clear(&brain->tt);
    tt_begin_search(&brain->tt, nodes);
    Worker *worker = brain->workers[0];
    worker->search = &search;
    worker_begin(worker);
    worker->may_stop = true;
    return worker;
}

static int advise(const Position *position, int plies, Point *moves, void *brain) {
    (void)plies;
    const BrainProof *proof = test_solve(brain, position, AMPLE);
    moves[0] = proof->line[0];
    return proof->proven == PROVEN_WIN;
}

TEST(proof_numbers_agree_with_an_exhaustive_search) {
    Brain *brain = test_brain(1);
    Random random = {1};
    for (int samples = 0, deep = 0; deep < 2 * RULE_COUNT * TEST_EFFORT; samples++) {
        CHECK(samples < 50000 * TEST_EFFORT);
        Position position;
        sample_endgame(&position, (Rule)(deep % RULE_COUNT), 11, &random);
        if (position_count(&position, EMPTY) > 11)
            continue;
        Stone attacker = (Stone)random_below(&random, 2);
        Worker *worker = begin(brain, &position, 500);
        int plies = attacker == position.to_move && samples % 2
                        ? dfpn_sweep(worker, &NONE, 5000).plies
                        : dfpn_search(worker, attacker, &NONE, UINT64_MAX).plies;
        if (plies == 0)
            continue;
        deep += plies > 5;
        int truth = proof_exhaustive(&position, NULL) * (attacker == position.to_move ? 1 : -1);
        CHECK_THAT(truth > 0 && truth <= plies, "%d, not %d plies in %s", truth, plies,
                   sample_text(&position));
        CHECK(test_solve(brain, &position, AMPLE)->proven != PROVEN_NOTHING);
    }
}

TEST(wins_by_threats_and_by_fours_beat_every_defence) {
    Brain *brain = test_brain(1);
    Prover prover = {.advise = advise, .context = test_brain(1)};
    Random random = {2};
    for (int samples = 0, found = 0; found < 2 * RULE_COUNT * TEST_EFFORT; samples++) {
        CHECK(samples < 50000 * TEST_EFFORT);
        Position position;
        sample_middlegame(&position, (Rule)(found % RULE_COUNT), 8, &random);
        Worker *worker = begin(brain, &position, 300);
        Standing win = found % 2 ? fours_search(worker, &NONE, ANY_LENGTH, UINT64_MAX)
                                 : dfpn_search(worker, position.to_move, &NONE, UINT64_MAX);
        if (win.plies < 7 || win.plies > 11)
            continue;
        found++;
        CHECK_THAT(proof_move_wins(&prover, &position, cell_point(win.move), MAX_POINTS),
                   "no win in %s", sample_text(&position));
    }
}

// Replaying tries every reply afresh, so a replay that succeeds owes nothing to the zone.
static int check_outside_zone(Worker *worker, Brain *other, Position *position) {
    Board *board = &worker->board;
    Twin twin = {board->key, board->key};
    CellSet zone = {0};
    if (!simulate_proof(worker, twin, &zone))
        return 0;
    int outside = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (board->stones[cell] != EMPTY || cells_contain(&zone, cell))
            continue;
        outside++;
        Stone defender = stone_opponent(position->to_move);
        board_pass(board);
        board_play(board, cell);
        position_set(position, cell_point(cell), defender);
        CHECK_THAT(simulate_proof(worker, twin, NULL) ||
                       test_solve(other, position, AMPLE)->proven == PROVEN_WIN,
                   "a stone outside the zone defends in %s", sample_text(position));
        position_set(position, cell_point(cell), EMPTY);
        board_undo(board);
        board_pass(board);
    }
    return outside;
}

TEST(no_stone_outside_the_zone_spoils_a_win) {
    Brain *brain = test_brain(1);
    Brain *other = test_brain(1);
    Random random = {3};
    int outside[RULE_COUNT] = {0};
    for (int i = 0; i < 400 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, i % 3 ? (Rule)(i % RULE_COUNT) : RULE_RENJU, THREAT_NONE,
                         &random);
        Worker *worker = begin(brain, &position, 500);
        if (!dfpn_search(worker, position.to_move, &NONE, UINT64_MAX).plies)
            continue;
        worker->may_stop = worker->stopped = false;
        outside[position.rule] += check_outside_zone(worker, other, &position);
    }
    for (int rule = 0; rule < RULE_COUNT; rule++)
        CHECK(outside[rule] > 0);
}

TEST(lines_replay_to_the_end_on_any_threads_and_in_a_tiny_table) {
    Brain *brains[3] = {test_brain(1), test_brain(3), test_brain(1)};
    brain_configure(brains[2], &(BrainOptions){.hash_bytes = 1});
    Random random = {4};
    int seen[3] = {0};
    for (int i = 0; i < 90 * TEST_EFFORT; i++) {
        Position position;
        Rule rule = (Rule)(i % RULE_COUNT);
        if (i % 2)
            sample_scattered(&position, rule, i % 7 ? THREAT_NONE : THREAT_FOUL, &random);
        else
            sample_middlegame(&position, rule, DEFAULT_SIDE, &random);
        seen[test_solve(brains[i % 3], &position, (BrainLimits){.nodes = 6000})->proven]++;
    }
    CHECK(seen[PROVEN_WIN] > 0 && seen[PROVEN_LOSS] > 0 && seen[PROVEN_NOTHING] > 0);
}

TEST(a_win_by_forcing_a_foul_ends_with_the_foul) {
    Position position = sample_from_moves(RULE_RENJU, "h8g6f6g5f7g4h7g3g2a1");
    const BrainProof *proof = test_solve(test_brain(1), &position, (BrainLimits){0});
    CHECK(proof->proven == PROVEN_LOSS && proof->length == 1);
    CHECK(point_equal(proof->line[0], point_at(6, 6)));
    position = sample_from_board("3o3/3o3/3o3/7/xxx1xx1/7/7 w renju");
    proof = test_solve(test_brain(1), &position, (BrainLimits){0});
    CHECK(proof->proven == PROVEN_WIN && proof->length == 2);
}

TEST(solving_keeps_to_its_limits_and_repeats) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, QUIET);
    BrainProof first = *test_solve(brain, &position, (BrainLimits){.nodes = 20000});
    CHECK(first.proven == PROVEN_NOTHING && first.nodes >= 20000 && first.nodes < 21000);
    CHECK(!test_solve(brain, &position, (BrainLimits){.depth = 3})->proven);
    CHECK(!test_solve(brain, &position, (BrainLimits){.turn_ms = 20})->proven);
    brain_stop(brain);
    CHECK(!test_solve(brain, &position, (BrainLimits){0})->proven);
    brain_resume(brain);
    Random random = {5};
    for (int i = 0; i < RULE_COUNT; i++) {
        sample_middlegame(&position, (Rule)i, DEFAULT_SIDE, &random);
        first = *test_solve(test_brain(1), &position, (BrainLimits){.nodes = 15000});
        brain_clear(brain);
        const BrainProof *again = test_solve(brain, &position, (BrainLimits){.nodes = 15000});
        CHECK(again->nodes == first.nodes &&
              memcmp(again->line, first.line, sizeof first.line) == 0);
    }
}

TEST(solving_a_draw_ends_without_a_limit) {
    static const char *const BOARDS[] = {"xxoox/ooxxo/xxoox/ooxxo/xxooo b freestyle",
                                         "xxoox/oo2o/x3x/ooxxo/xxoo1 b renju"};
    for (int i = 0; i < 2; i++) {
        Position position = sample_from_board(BOARDS[i]);
        CHECK(!test_solve(test_brain(1), &position, (BrainLimits){0})->proven);
    }
}

// The first move is quiet, and the network dislikes it.
TEST(quiet_moves_that_threaten_a_foul_or_a_win_by_fours_are_found) {
    const Position positions[] = {
        sample_from_board("15/15/15/15/15/6o1x6/6xoooox3/6xxo6/7x1x5/15/15/15/15/15/15 w renju"),
        sample_from_moves(RULE_RENJU, "g6g9i9g8i7g7i5g5j7j8h9")};
    Brain *brain = test_brain(1);
    for (int i = 0; i < COUNT(positions); i++) {
        brain_clear(brain);
        CHECK(test_solve(brain, &positions[i], (BrainLimits){.nodes = 100000})->proven ==
              PROVEN_WIN);
    }
}

TEST(the_prover_resumes_keeps_to_its_nodes_and_leaves_the_worker_running) {
    Position position = sample_from_board(
        "15/15/15/15/15/6x8/4xo1o1x5/5oox1x5/4xx3o5/4o1ox1o5/5o2o1x4/8x6/15/15/15 b renju");
    Worker *worker = begin(test_brain(1), &position, 10000000);
    uint64_t key = worker->board.key;
    for (int within = 7; within <= 9; within += 2) {
        Standing win = {0};
        for (uint64_t nodes = 50; !win.plies && !win.cost; nodes *= 2) {
            uint64_t start = worker->nodes;
            win = prover_search(worker, &NONE, within, nodes);
            CHECK(worker->nodes - start < 2 * nodes + 100);
            CHECK(!worker->stopped && worker->board.key == key);
        }
        CHECK(within == 7 ? win.cost == HOPELESS : win.plies == 9);
    }
}
