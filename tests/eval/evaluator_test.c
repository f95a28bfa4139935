#include "tests/eval/fixtures.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

#include <stdlib.h>

// All that an evaluator says of a position.
typedef struct {
    Eval eval;
    int32_t scores[MAX_POINTS], fast_scores[MAX_POINTS];
} Opinion;

static Opinion ask(Evaluator *evaluator, const Board *board) {
    Opinion opinion = {0};
    Cell cells[MAX_POINTS];
    int count = board_list_near(board, false, cells);
    count += board_list_near(board, true, cells + count);
    opinion.eval = evaluator_evaluate(evaluator, board);
    evaluator_full_policy(evaluator, board, cells, count, opinion.scores);
    evaluator_fast_policy(evaluator, board, cells, count, opinion.fast_scores);
    return opinion;
}

// Wanders forward and back, asking only now and then, and holds each answer to a fresh evaluator.
static void compare_walks(const Network *network, const Network *reference, Rule rule, int walks,
                          Random *random) {
    Evaluator *evaluators[2] = {fixture_evaluator(), fixture_evaluator()};
    Board *board = sample_board();
    Board *fresh = sample_board();
    for (int walk = 0; walk < walks; walk++) {
        Position position;
        sample_scattered(&position, rule, THREAT_FOUL, random);
        board_init(board, sample_patterns(rule), &position);
        evaluator_init(evaluators[0], network, board);
        for (int step = 0; step < 30; step++) {
            if (board->ply > 0 && (board->empty_count == 0 || random_below(random, 3) == 0)) {
                position_set(&position, cell_point(board->steps[board->ply - 1].cell), EMPTY);
                position.to_move = stone_opponent(position.to_move);
                evaluator_retract(evaluators[0], board);
                board_undo(board);
            } else if (board->empty_count > 0) {
                Point point = sample_empty_point(&position, random);
                position_play(&position, point);
                evaluator_prefetch(evaluators[0], board, cell_at(point));
                board_play(board, cell_at(point));
            }
            if (random_below(random, 3) > 0)
                continue;
            board_init(fresh, sample_patterns(rule), &position);
            evaluator_init(evaluators[1], reference, fresh);
            Eval said = evaluator_evaluate(evaluators[0], board);
            Eval expected = evaluator_evaluate(evaluators[1], fresh);
            CHECK(memcmp(&said, &expected, sizeof said) == 0);
            if (random_below(random, 3) == 0)
                continue;
            Opinion followed = ask(evaluators[0], board);
            Opinion rebuilt = ask(evaluators[1], fresh);
            CHECK_THAT(memcmp(&followed, &rebuilt, sizeof rebuilt) == 0, "%s differs in %s",
                       network->kernels->name, sample_text(&position));
        }
    }
}

TEST(an_evaluator_that_follows_moves_equals_a_rebuilt_one) {
    Random random = {1};
    const Weights *weights = fixture_builtin_weights();
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const Network *network = fixture_network(weights, (Rule)rule, kernels_choose());
        compare_walks(network, network, (Rule)rule, 4 * TEST_EFFORT, &random);
    }
}

// The built-in weights come first, then random ones that are large enough to wrap and saturate.
TEST(every_kernel_gives_the_bits_of_the_scalar_one) {
    Random random = {2};
    const Kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_list(sets);
    Weights *weights = fixture_builtin_weights();
    for (int magnitude = 1 << 4; magnitude <= 1 << 16; magnitude <<= 4) {
        const Network *reference = fixture_network(weights, RULE_FREESTYLE, kernels_scalar());
        for (int i = 0; i < count; i++)
            compare_walks(fixture_network(weights, RULE_FREESTYLE, sets[i]), reference,
                          RULE_FREESTYLE, TEST_EFFORT, &random);
        int range = magnitude << 4 < 1 << 16 ? magnitude << 4 : 1 << 16;
        for (size_t at = 0; at < sizeof *weights; at += 2) {
            int16_t number = (int16_t)(random_below(&random, range) - range / 2);
            memcpy((char *)weights + at, &number, sizeof number);
        }
    }
}

// Full and empty tiles under the largest weights, of one sign or of both, leave a word no room.
TEST(every_kernel_projects_extreme_tiles_as_the_scalar_one_does) {
    enum { TILES = 7, FULL = TILE_SIDE * TILE_SIDE * MAX_FEATURE };
    static const uint16_t SLOTS[TILES] = {0, 1, 2, 3, 4, 5, 6};
    Random random = {4};
    const Kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_list(sets);
    Weights *weights = fixture_builtin_weights();
    for (int half = 0; half < 2; half++)
        for (int in = 0; in < CHANNELS; in++)
            for (int out = 0; out < HIDDEN; out++)
                weights->projection.words[half][in / 2][out][in % 2] =
                    (int16_t)(((out % 4 < 2 ? out % 2 : random_below(&random, 2)) * 2 - 1) *
                              (in <= out ? 1 << (HIDDEN - 1 - out) / 4 * 2 : 0));
    const Projection *layer = &fixture_network(weights, RULE_FREESTYLE, sets[0])->projection;
    Tile expected[TILES] = {0};
    for (int tile = 0; tile < TILES; tile++)
        for (int lane = 0; lane < ROW_WIDTH; lane++)
            if (tile < 4 ? tile >> lane / CHANNELS & 1 : random_below(&random, 2))
                expected[tile].sum.lanes[lane] = FULL;
    for (int i = 0; i < count; i++) {
        Tile tiles[TILES];
        kernels_scalar()->project(expected, SLOTS, TILES, layer);
        for (int tile = 0; tile < TILES; tile++)
            tiles[tile] = (Tile){.sum = expected[tile].sum};
        sets[i]->project(tiles, SLOTS, TILES, layer);
        CHECK_THAT(memcmp(tiles, expected, sizeof tiles) == 0, "%s differs", sets[i]->name);
    }
}

static int value_of(const Network *network, const Position *position, Evaluator *evaluator,
                    Board *board) {
    board_init(board, sample_patterns(position->rule), position);
    evaluator_init(evaluator, network, board);
    return evaluator_evaluate(evaluator, board).value;
}

static Position image_of(const Position *position, int symmetry, bool swap_colours) {
    Position image;
    position_init(&image, position->rule, symmetry & 4 ? position->height : position->width,
                  symmetry & 4 ? position->width : position->height);
    image.to_move = swap_colours ? stone_opponent(position->to_move) : position->to_move;
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            Stone stone = position_at(position, point_at(x, y));
            position_set(
                &image,
                point_transform(point_at(x, y), symmetry, position->width, position->height),
                swap_colours && stone <= WHITE ? stone_opponent(stone) : stone);
        }
    }
    return image;
}

TEST(the_value_is_the_same_under_every_symmetry_and_for_either_colour) {
    Random random = {3};
    const Weights *weights = fixture_builtin_weights();
    Evaluator *evaluator = fixture_evaluator();
    Board *board = sample_board();
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const Network *network = fixture_network(weights, (Rule)rule, kernels_choose());
        for (int i = 0; i < 5; i++) {
            Position position;
            sample_scattered(&position, (Rule)rule, THREAT_FOUR, &random);
            int value = value_of(network, &position, evaluator, board);
            for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
                Position image = image_of(&position, symmetry, rule != RULE_RENJU && i % 2);
                CHECK_EQ(value_of(network, &image, evaluator, board), value);
            }
        }
    }
}

TEST(empty_space_far_from_the_stones_adds_nothing) {
    const Network *network =
        fixture_network(fixture_builtin_weights(), RULE_FREESTYLE, kernels_choose());
    Evaluator *evaluator = fixture_evaluator();
    Position small = sample_from_moves(RULE_FREESTYLE, "e5f6e6d4c5");
    Position large = small;
    // Its tiles must be cut at the same places.
    position_init(&large, RULE_FREESTYLE, DEFAULT_SIDE + 3 * TILE_SIDE,
                  DEFAULT_SIDE + 3 * TILE_SIDE);
    large.to_move = small.to_move;
    for (int y = 0; y < small.height; y++)
        memcpy(large.stones[y], small.stones[y], (size_t)small.width);
    CHECK_EQ(value_of(network, &large, evaluator, sample_board()),
             value_of(network, &small, evaluator, sample_board()));
}

TEST(the_built_in_weights_know_who_is_winning) {
    const Network *network =
        fixture_network(fixture_builtin_weights(), RULE_FREESTYLE, kernels_choose());
    Evaluator *evaluator = fixture_evaluator();
    Position position = sample_from_moves(RULE_FREESTYLE, "h8a1i8o1h9a15i9o15");
    CHECK(value_of(network, &position, evaluator, sample_board()) > VALUE_SCALE);
    position.to_move = WHITE;
    CHECK(value_of(network, &position, evaluator, sample_board()) < 0);
}
