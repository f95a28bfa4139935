#include "eval/train/revival.h"
#include "tests/eval/fixtures.h"
#include "tests/support/test.h"

#include <math.h>

enum { SAMPLES = 10 * IDLE_ODDS, BUSIEST = 3, IDLE = HIDDEN + 5 };

// What a unit's input adds to one output of the second layer and to one lane of each mix.
static double effect(const Layers *head, int input, int unit) {
    return (double)head->first[unit / HIDDEN][input][unit % HIDDEN] *
           (head->second[unit][1] + head->mix[MIX_BOARD][unit][2] +
            head->mix[MIX_CONTEXT][unit][3]);
}

static Parameters *builtin_model(void) {
    Parameters *model = fixture_memory(sizeof *model);
    parameters_import(model, fixture_builtin_weights());
    return model;
}

static void check_halves(const Layers *whole, const Layers *halves) {
    CHECK(halves->first_bias[IDLE] == whole->first_bias[BUSIEST]);
    for (int input = 0; input < HEAD_INPUTS; input++)
        CHECK(fabs(effect(halves, input, BUSIEST) + effect(halves, input, IDLE) -
                   effect(whole, input, BUSIEST)) < 1e-4);
}

TEST(an_idle_unit_and_the_busiest_become_unlike_halves_of_the_busiest) {
    const NamedParameters *before = &builtin_model()->named;
    Parameters *model = builtin_model();
    Losses survey = {.samples = SAMPLES};
    for (int unit = 0; unit < FIRST_UNITS; unit++)
        survey.firings[unit] = SAMPLES / IDLE_ODDS + (unit == BUSIEST) - (unit == IDLE);
    CHECK_EQ(revival_split_units(model, &survey, 1), 1);
    const Layers *shared = &model->named.shared.named;
    check_halves(&before->shared.named, shared);
    for (int head = 0; head < HEAD_COUNT; head++)
        check_halves(&before->own[head].named, &model->named.own[head].named);
    double distance = 0;
    for (int input = 0; input < HEAD_INPUTS; input++)
        distance += fabs(effect(shared, input, BUSIEST) - effect(shared, input, IDLE));
    CHECK(distance > 0);
}

TEST(without_a_busy_unit_none_is_revived) {
    CHECK_EQ(revival_split_units(builtin_model(), &(Losses){.samples = SAMPLES}, 1), 0);
    CHECK_EQ(revival_split_units(builtin_model(), &(Losses){0}, 1), 0);
}
