#include "eval/train/backprop.h"
#include "tests/eval/fixtures.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

static void release_backprop(void *backprop) {
    backprop_destroy(backprop);
}

static Backprop *make_backprop(void) {
    Backprop *backprop = backprop_create();
    CHECK(backprop);
    test_defer(release_backprop, backprop);
    return backprop;
}

static Sample make_sample(Board *board, Rule rule, Random *random) {
    Position position;
    sample_middlegame(&position, rule, 15, random);
    position.to_move = (Stone)random_below(random, 2);
    board_init(board, sample_patterns(rule), &position);
    Sample sample = {.board = board, .points = (float)random_fraction(random)};
    sample.move_count = board_list_near(board, false, sample.moves);
    sample.best = random_below(random, sample.move_count);
    return sample;
}

static double loss_of(Backprop *backprop, const Parameters *model, Parameters *gradient,
                      const Sample *sample) {
    backprop_begin(backprop, model, gradient);
    backprop_add(backprop, sample, NULL);
    Losses tally = backprop_finish(backprop);
    return tally.value_loss + UNCERTAINTY_WEIGHT * tally.uncertainty_loss +
           POLICY_WEIGHT * (tally.policy_loss + tally.fast_policy_loss);
}

#define PART(name)                                                                                 \
    { #name, offsetof(NamedParameters, name), sizeof(((NamedParameters *)0)->name) }

// Moves each part of the model a little way along its own gradient, and compares the change in
// loss.
TEST(the_gradient_agrees_with_finite_differences) {
    static const struct {
        const char *name;
        size_t offset, bytes;
    } PARTS[] = {PART(rows),
                 PART(flanks),
                 PART(quadrants),
                 PART(convolution),
                 PART(own),
                 PART(projection),
                 PART(region_bias),
                 PART(shared.named.first),
                 PART(shared.named.first_bias),
                 PART(shared.named.second),
                 PART(shared.named.second_bias),
                 PART(shared.named.mix),
                 PART(shared.named.mix_bias),
                 PART(shared.named.outputs),
                 PART(shared.named.output_bias)};
    Random random = {4};
    Backprop *backprop = make_backprop();
    Parameters *models = fixture_memory(3 * sizeof(Parameters));
    Parameters *gradient = &models[1];
    Parameters *moved = &models[2];
    parameters_randomise(&models[0], 5);
    for (int i = 0; i < HIDDEN; i++)
        models[0].named.shared.named.outputs[OUTPUT_DOWN + i % 2][i] = 0.05F;
    for (int i = 0; i < HIDDEN; i++) {
        models[0].named.shared.named.first[0][REGION_INPUTS_AT + 2 * i][i] = 0.2F;
        models[0].named.shared.named.second[HIDDEN + i][i] = 0.2F;
        models[0].named.shared.named.mix_bias[MIX_CONTEXT][2 * i] = 0.5F;
        models[0].named.region_bias[i] = -0.01F;
    }
    // Below zero, as trained ones are, so that no clip sits exactly on its corner.
    for (int i = 0; i < SLANT_COUNT * SHAPE_ROWS * CHANNELS; i++)
        models[0].all[i] = -0.01F;
    Sample sample = make_sample(sample_board(), RULE_RENJU, &random);
    sample.points = 0;
    sample.score = -2;
    loss_of(backprop, &models[0], gradient, &sample);
    for (size_t part = 0; part < sizeof PARTS / sizeof *PARTS; part++) {
        size_t start = PARTS[part].offset / sizeof(float);
        size_t end = start + PARTS[part].bytes / sizeof(float);
        double squares = 0;
        for (size_t i = start; i < end; i++)
            squares += (double)gradient->all[i] * gradient->all[i];
        CHECK_THAT(squares > 0, "no gradient for %s", PARTS[part].name);
        const double step = 3e-4;
        double losses[2];
        for (int side = 0; side < 2; side++) {
            *moved = models[0];
            for (size_t i = start; i < end; i++)
                moved->all[i] += (float)((side ? step : -step) * gradient->all[i] / sqrt(squares));
            losses[side] = loss_of(backprop, moved, NULL, &sample);
        }
        double ratio = (losses[1] - losses[0]) / (2 * step) / sqrt(squares);
        CHECK_THAT(fabs(ratio - 1) < 0.03,
                   "%s: the loss changes %f times as fast as its gradient says", PARTS[part].name,
                   ratio);
    }
}

// Stones all over a large board, whose sums are the largest that the network meets.
static Sample make_crowded_sample(Board *board, Rule rule, int side, int stones, Random *random) {
    Position position;
    position_init(&position, rule, side, side);
    for (int i = 0; i < stones; i++)
        position_play(&position, sample_empty_point(&position, random));
    board_init(board, sample_patterns(rule), &position);
    Sample sample = {.board = board};
    sample.move_count = board_list_near(board, false, sample.moves);
    return sample;
}

TEST(the_projection_in_bytes_is_near_the_exact_one) {
    Parameters *models = fixture_memory(2 * sizeof(Parameters));
    parameters_import(&models[0], fixture_builtin_weights());
    models[1] = models[0];
    parameters_round_projection(&models[1]);
    float farthest = 0;
    for (int i = 0; i < PARAMETER_COUNT; i++)
        farthest = fmaxf(farthest, fabsf(models[0].all[i] - models[1].all[i]));
    CHECK_THAT(farthest > 0 && farthest < 0.04F, "a weight moved by %f", farthest);
}

TEST(the_integer_network_follows_the_floating_point_one) {
    Random random = {5};
    const Weights *weights = fixture_builtin_weights();
    Parameters *model = fixture_memory(sizeof *model);
    parameters_import(model, weights);
    parameters_round_projection(model);
    // The kernels round a region's four projections down, which adds up over a crowded board.
    for (int channel = 0; channel < CHANNELS; channel++)
        model->named.region_bias[channel] -= 4 * 0.5F / UNIT;
    Backprop *backprop = make_backprop();
    backprop_round_tiles(backprop, true);
    Evaluator *evaluator = fixture_evaluator();
    Board *board = sample_board();
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const Network *network = fixture_network(weights, (Rule)rule, kernels_choose());
        for (int i = 0; i < 14; i++) {
            Sample sample = i < 10 ? make_sample(board, (Rule)rule, &random)
                                   : make_crowded_sample(board, (Rule)rule, i % 2 ? MAX_SIDE : 20,
                                                         i < 12 ? 100 : 200, &random);
            float logits[MAX_POINTS];
            int32_t scores[MAX_POINTS];
            backprop_begin(backprop, model, NULL);
            float value = backprop_add(backprop, &sample, logits);
            backprop_finish(backprop);
            evaluator_init(evaluator, network, board);
            double whole = (double)evaluator_evaluate(evaluator, board).value / VALUE_SCALE;
            CHECK_THAT(fabs(whole - value) < 0.1, "%f against %f", whole, value);
            evaluator_full_policy(evaluator, board, sample.moves, sample.move_count, scores);
            for (int m = 0; m < sample.move_count; m++)
                CHECK_THAT(fabs((double)scores[m] / POLICY_SCALE - logits[m]) < 0.25,
                           "%f against %f", (double)scores[m] / POLICY_SCALE, logits[m]);
        }
    }
}

// Scores lie evenly from 1.5 logits below the value to 3 above it, so one in six lies more than
// 0.75 below, and one in six more than 2.25 above.
TEST(the_doubts_learn_how_far_the_search_strays) {
    Random random = {8};
    Parameters *models = fixture_memory(2 * sizeof(Parameters));
    Backprop *backprop = make_backprop();
    Board *board = sample_board();
    Sample sample = make_sample(board, RULE_FREESTYLE, &random);
    sample.move_count = 0;
    for (int step = 0; step < 30; step++) {
        float *slopes = models[1].named.shared.named.output_bias;
        backprop_begin(backprop, &models[0], &models[1]);
        for (int i = 0; i < 30; i++) {
            sample.score = -1.5F + 4.5F * ((float)i + 0.5F) / 30;
            backprop_add(backprop, &sample, NULL);
        }
        backprop_finish(backprop);
        for (int out = OUTPUT_DOWN; out <= OUTPUT_UP; out++) {
            models[0].named.shared.named.output_bias[out] -= slopes[out] / 2;
            slopes[out] = 0;
        }
    }
    Weights *weights = fixture_memory(sizeof *weights);
    parameters_export(&models[0], weights);
    Evaluator *evaluator = fixture_evaluator();
    evaluator_init(evaluator, fixture_network(weights, RULE_FREESTYLE, kernels_choose()), board);
    Eval eval = evaluator_evaluate(evaluator, board);
    CHECK(fabs(uncertainty_points(eval.down) / (0.75 * VALUE_SCALE) - 1) < 0.15);
    CHECK(fabs(uncertainty_points(eval.up) / (2.25 * VALUE_SCALE) - 1) < 0.15);
}

TEST(weights_come_back_unchanged_from_the_trainer) {
    const Weights *weights = fixture_builtin_weights();
    Weights *exported = fixture_memory(sizeof *exported);
    Parameters *model = fixture_memory(sizeof *model);
    parameters_import(model, weights);
    parameters_export(model, exported);
    CHECK(memcmp(weights, exported, sizeof *weights) == 0);
}

// A bias that raises every move's score alike cannot change the loss, however sharp the policy is.
TEST(a_shift_of_all_move_scores_has_no_gradient) {
    Random random = {6};
    Parameters *models = fixture_memory(2 * sizeof(Parameters));
    parameters_import(&models[0], fixture_builtin_weights());
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        models[0].named.convolution[CONVOLVE_BIAS][lane] = 10;
    Backprop *backprop = make_backprop();
    Board *board = sample_board();
    for (int i = 0; i < 20; i++) {
        Sample sample = make_sample(board, RULE_FREESTYLE, &random);
        loss_of(backprop, &models[0], &models[1], &sample);
    }
    for (int lane = 0; lane < ROW_WIDTH; lane++)
        CHECK(fabsf(models[1].named.convolution[CONVOLVE_BIAS][lane]) < 2e-5F);
}
