// The contract of brain.h.
#include "engine/game/rules.h"
#include "engine/os/clock.h"
#include "engine/os/thread.h"
#include "tests/support/brains.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static const char QUIET[] = "h8i9j8i7";
static const char BLACK_HAS_FOUR[] = "a1h8b1h10c1j8d1j10"; // and wins at e1
static const Point E1 = {4, 0};
static const BrainLimits BRIEF = {.nodes = 2000};

static bool same_result(const BrainResult *a, const BrainResult *b) {
    return a->nodes == b->nodes && a->depth == b->depth && a->lines[0].score == b->lines[0].score &&
           a->lines[0].length == b->lines[0].length &&
           memcmp(a->lines[0].pv, b->lines[0].pv, (size_t)a->lines[0].length * sizeof(Point)) == 0;
}

static bool is_foul(const Position *position, Point point) {
    return position->to_move == BLACK && rules_foul(position, point) != FOUL_NONE;
}

TEST(a_search_repeats_after_clearing) {
    static const BrainLimits LIMITS[] = {
        {.nodes = 5000}, {.depth = 5}, {.nodes = 3000, .lines = 3}};
    static BrainResult first;
    Brain *used = test_brain(1);
    for (int i = 0; i < RULE_COUNT; i++) {
        Position position = sample_from_moves((Rule)i, QUIET);
        first = *test_search(test_brain(1), &position, LIMITS[i % 3]);
        test_search(used, &position, (BrainLimits){.nodes = 20000});
        brain_clear(used);
        CHECK(same_result(&first, test_search(used, &position, LIMITS[i % 3])));
    }
}

TEST(a_search_keeps_to_its_nodes_and_depth) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, QUIET);
    const BrainResult *result = test_search(brain, &position, (BrainLimits){.nodes = 5000});
    CHECK(result->nodes >= 5000 && result->nodes < 5500);
    CHECK_EQ(test_search(brain, &position, (BrainLimits){.depth = 3})->depth, 3);
}

TEST(any_limit_however_small_gives_a_legal_move) {
    static const BrainLimits LIMITS[] = {
        {.nodes = 1},
        {.depth = 1},
        {.turn_ms = 1},
        {.left_ms = 1},
        {.nodes = 300, .lines = 4},
        {.depth = 2, .lines = 2},
    };
    Brain *brains[2] = {test_brain(1), test_brain(2)};
    Random random = {1};
    for (int i = 0; i < 300 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, (Rule)(i % RULE_COUNT), i % 7 ? THREAT_NONE : THREAT_FOUL,
                         &random);
        const BrainResult *result = test_search(brains[i % 11 == 0], &position, LIMITS[i % 6]);
        CHECK(result->line_count >= 1);
        bool foul = is_foul(&position, result->lines[0].pv[0]);
        for (int j = 0; foul && j < MAX_POINTS; j++) {
            Point point = point_at(j % MAX_SIDE, j / MAX_SIDE);
            CHECK(position_at(&position, point) != EMPTY || is_foul(&position, point));
        }
    }
}

TEST(a_five_is_played_unless_it_is_left_out) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, BLACK_HAS_FOUR);
    const BrainLine *line = test_search(brain, &position, (BrainLimits){0})->lines;
    CHECK(point_equal(line->pv[0], E1) && line->proven == PROVEN_WIN && line->plies == 1);
    BrainLimits limits = {.nodes = 2000, .exclude = &E1, .exclude_count = 1};
    line = test_search(brain, &position, limits)->lines;
    CHECK(!point_equal(line->pv[0], E1) && line->plies != 1);
}

TEST(the_root_considers_only_what_it_is_given) {
    // Two far corners, a taken point and one off the board.
    static const Point ONLY[] = {{0, 0}, {14, 14}, {7, 7}, {20, 3}};
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_STANDARD, QUIET);
    BrainLimits limits = {.nodes = 2000, .lines = 5, .only = ONLY, .only_count = 4};
    const BrainResult *result = test_search(brain, &position, limits);
    CHECK_EQ(result->line_count, 2);
    CHECK_EQ(result->lines[0].pv[0].x + result->lines[1].pv[0].x, 14);
    limits.exclude = ONLY;
    limits.exclude_count = 1;
    result = test_search(brain, &position, limits);
    CHECK(result->line_count == 1 && point_equal(result->lines[0].pv[0], ONLY[1]));
    limits.exclude_count = 2;
    CHECK_EQ(test_search(brain, &position, limits)->line_count, 0);
}

TEST(a_loss_among_the_given_moves_is_not_remembered_as_the_positions) {
    static const Point FAR = {0, 0};
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, "h8a15i8o15j8");
    BrainLimits limits = {.nodes = 2000, .only = &FAR, .only_count = 1, .analyse = true};
    CHECK_EQ(test_search(brain, &position, limits)->lines[0].proven, PROVEN_LOSS);
    position = sample_from_moves(RULE_FREESTYLE, "h8a15i8o15");
    const BrainLine *line = test_search(brain, &position, BRIEF)->lines;
    CHECK(line->proven == PROVEN_NOTHING || line->plies > 5);
}

TEST(several_lines_are_scored_each_on_its_own) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, "h8a1i8o1j8a15");
    const BrainResult *result =
        test_search(brain, &position, (BrainLimits){.depth = 3, .lines = 3});
    CHECK_EQ(result->line_count, 3);
    CHECK(result->lines[0].plies == 3 && result->lines[1].plies == 3 &&
          result->lines[2].plies != 3);
    // Against a four, every move but the block loses at once.
    position = sample_from_moves(RULE_FREESTYLE, "a1h8b1h10c1j8d1");
    result = test_search(brain, &position, (BrainLimits){.depth = 2, .lines = BRAIN_MAX_LINES});
    CHECK(result->line_count == position_count(&position, EMPTY) &&
          point_equal(result->lines[0].pv[0], E1));
    for (int i = 1; i < result->line_count; i++)
        CHECK(result->lines[i].proven == PROVEN_LOSS && result->lines[i].plies == 2);
}

TEST(a_player_makes_a_forced_move_at_once_and_an_analyst_scores_it) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, "a1h8b1m13c1c13d1");
    const BrainResult *result = test_search(brain, &position, (BrainLimits){.depth = 4});
    CHECK(point_equal(result->lines[0].pv[0], E1) && result->depth == 1);
    result = test_search(brain, &position, (BrainLimits){.turn_ms = 1000000});
    CHECK(point_equal(result->lines[0].pv[0], E1) && result->depth == 7);
    result = test_search(brain, &position, (BrainLimits){.depth = 4, .analyse = true});
    CHECK(point_equal(result->lines[0].pv[0], E1) && result->depth == 4);
}

static void stop_soon(void *brain) {
    os_sleep_ms(5);
    brain_stop(brain);
}

TEST(stopping_ends_an_endless_search_and_lasts_until_resumed) {
    Brain *brain = test_brain(2);
    Position position = sample_from_moves(RULE_RENJU, QUIET);
    OsThread *thread = os_thread_start(stop_soon, brain);
    CHECK(thread);
    const BrainResult *result = test_search(brain, &position, (BrainLimits){0});
    os_thread_join(thread);
    CHECK_EQ(result->line_count, 1);
    brain_configure(brain, &(BrainOptions){0});
    result = test_search(brain, &position, (BrainLimits){0});
    CHECK(result->line_count == 1 && result->depth == 1);
    brain_resume(brain);
    CHECK_EQ(test_search(brain, &position, (BrainLimits){.depth = 3})->depth, 3);
}

static void note_depth(const BrainResult *result, void *context) {
    int *depths = context;
    *depths = *depths * 10 + result->depth;
}

TEST(progress_comes_after_each_depth) {
    int depths = 0;
    Position position = sample_from_moves(RULE_CARO, QUIET);
    test_search(test_brain(1), &position,
                (BrainLimits){.depth = 4, .progress = note_depth, .context = &depths});
    CHECK_EQ(depths, 1234);
}

TEST(empty_full_and_nearly_full_boards) {
    Brain *brain = test_brain(2);
    Position position = sample_from_board("xxoox/ooxxo/xxoox/ooxxo/xxoo1 b freestyle");
    const BrainResult *result = test_search(brain, &position, (BrainLimits){.analyse = true});
    CHECK(result->line_count == 1 && result->lines[0].score == 0);
    position_play(&position, result->lines[0].pv[0]);
    CHECK_EQ(test_search(brain, &position, (BrainLimits){0})->line_count, 0);
    position_init(&position, RULE_FREESTYLE, MAX_SIDE, MIN_SIDE);
    position_set(&position, point_at(MAX_SIDE / 2, MIN_SIDE / 2), DEAD);
    CHECK_EQ(test_search(brain, &position, BRIEF)->line_count, 1);
}

TEST(with_only_fouls_left_black_plays_one_and_loses) {
    Brain *brain = test_brain(1);
    Position position = sample_from_board("xxx1xx/ooxxoo/xxooxx/ooxxoo/xxooxx b renju");
    const BrainResult *result = test_search(brain, &position, (BrainLimits){0});
    CHECK(result->line_count == 1 && result->lines[0].proven == PROVEN_LOSS);
    // White wins by taking the last legal point.
    position = sample_from_board("xxx1xx/ooxxoo/xxooxx/ooxxoo/xxoox1 w renju");
    const BrainLine *line = test_search(brain, &position, BRIEF)->lines;
    CHECK(line->proven == PROVEN_WIN && point_equal(line->pv[0], point_at(5, 4)));
}

TEST(black_answers_when_its_only_block_is_a_foul) {
    Position position = sample_from_moves(RULE_RENJU, "h8g6f6g5f7g4h7g3g2a1");
    const BrainLine *line = test_search(test_brain(1), &position, (BrainLimits){0})->lines;
    CHECK(line->proven == PROVEN_LOSS && line->plies == 2 && !is_foul(&position, line->pv[0]));
}

TEST(every_level_wins_and_blocks_and_repeats_itself) {
    static BrainResult first;
    Brain *brain = test_brain(1);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        Level level = LEVEL_MAX;
        CHECK(level_parse(level_name((Level)i), &level) && level == (Level)i);
        brain_configure(brain, &(BrainOptions){.level = level});
        Position position = sample_from_moves(RULE_STANDARD, QUIET);
        first = *test_search(brain, &position, BRIEF);
        brain_clear(brain);
        CHECK(same_result(&first, test_search(brain, &position, BRIEF)));
        position = sample_from_moves(RULE_STANDARD, BLACK_HAS_FOUR);
        CHECK(point_equal(test_search(brain, &position, BRIEF)->lines[0].pv[0], E1));
        position.to_move = WHITE;
        CHECK(point_equal(test_search(brain, &position, BRIEF)->lines[0].pv[0], E1));
    }
}

TEST(too_little_memory_for_the_threads_is_reported) {
    Brain *brain = test_brain(1);
    brain_configure(brain, &(BrainOptions){.threads = 64, .memory_bytes = 30 << 20});
    Position position = sample_from_moves(RULE_FREESTYLE, QUIET);
    const BrainResult *result = test_search(brain, &position, BRIEF);
    CHECK(result->line_count == 1 && result->shortage);
}

TEST(mirror_moves_are_searched_once_and_score_alike) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_RENJU, "h8");
    BrainLimits limits = {.depth = 2, .lines = BRAIN_MAX_LINES, .unique = true};
    CHECK_EQ(test_search(brain, &position, limits)->line_count, 35);
    limits.unique = false;
    const BrainResult *result = test_search(brain, &position, limits);
    CHECK_EQ(result->line_count, 224);
    int scores[DEFAULT_SIDE][DEFAULT_SIDE] = {{0}};
    for (const BrainLine *line = result->lines; line < result->lines + 224; line++)
        scores[line->pv[0].y][line->pv[0].x] = line->score;
    for (int y = 0; y < DEFAULT_SIDE; y++)
        for (int x = 0; x < DEFAULT_SIDE; x++)
            CHECK(scores[y][x] == scores[x][y] && scores[y][x] == scores[y][DEFAULT_SIDE - 1 - x]);
    // Leaving a move out breaks the symmetries that would bring it back.
    limits = (BrainLimits){.depth = 1, .lines = 999, .exclude = &E1, .exclude_count = 1};
    CHECK_EQ(test_search(brain, &position, limits)->line_count, 223);
}

TEST(a_brain_that_shares_weights_plays_alike_and_outlives_its_source) {
    static BrainResult first;
    Position position = sample_from_moves(RULE_CARO, QUIET);
    Brain *source = brain_create();
    CHECK(source);
    brain_search(source, &position, &BRIEF, &first);
    Brain *sharing = brain_create_sharing(source);
    brain_destroy(source);
    CHECK(sharing);
    bool same = same_result(&first, test_search(sharing, &position, BRIEF));
    brain_destroy(sharing);
    CHECK(same);
}

TEST(the_policy_is_shared_among_the_legal_points) {
    BrainEvaluation evaluation;
    Position position = sample_from_moves(RULE_RENJU, "g8a1i8a3h7a5h9a15");
    CHECK(brain_evaluate(test_brain(1), &position, &evaluation));
    double total = 0;
    for (int i = 0; i < MAX_POINTS; i++) {
        Point point = point_at(i % MAX_SIDE, i / MAX_SIDE);
        double share = evaluation.policy[point.y][point.x];
        CHECK_EQ(share > 0, position_at(&position, point) == EMPTY && !is_foul(&position, point));
        total += share;
    }
    CHECK(total > 0.999999 && total < 1.000001 && evaluation.policy[7][7] == 0);
}

TEST(a_weak_level_plays_other_moves_with_other_seeds) {
    Brain *brain = test_brain(1);
    Position position = sample_from_moves(RULE_FREESTYLE, QUIET);
    for (Level level = LEVEL_EXPERT; level <= LEVEL_NOVICE; level++) {
        CellSet moves = {0};
        for (uint64_t seed = 1; seed <= 30; seed++) {
            brain_configure(brain, &(BrainOptions){.level = level, .seed = seed});
            cells_add(&moves, cell_at(test_search(brain, &position, BRIEF)->lines[0].pv[0]));
        }
        CHECK(cells_list(&moves, (Cell[MAX_POINTS]){0}) > 1);
    }
}
