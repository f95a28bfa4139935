#include "tournaments/tune/spsa.h"

#include "engine/base/random.h"
#include "tournaments/records/fields.h"

#include <float.h>
#include <math.h>

// Spall's exponents for the decay of the push and of the gain. The gain starts as if a tenth of the
// run had gone before.
static const double PUSH_DECAY = 0.101, GAIN_DECAY = 0.602, HEAD_START = 0.1;

// The default rate is this over the iterations and the root of the number of parameters, in bounds.
static const double RATE_BUDGET = 40, LOWEST_RATE = 0.002, HIGHEST_RATE = 0.25;

enum { DIGITS_BELOW_STEP = 3 };

static Random random_for(const Spsa *spsa, int64_t iteration, int index) {
    return (Random){
        random_mix(random_mix(random_mix(spsa->seed) + (uint64_t)iteration) + (uint64_t)index)};
}

static double draw_direction(Random *random) {
    return random_below(random, 2) ? 1 : -1;
}

// In steps.
static double push_of(const Spsa *spsa, int64_t iteration) {
    return pow((double)spsa->iterations / (double)iteration, PUSH_DECAY);
}

static double keep_in_range(const TunedParameter *parameter, double value) {
    return fmin(fmax(value, parameter->min), parameter->max);
}

void spsa_perturb(const Spsa *spsa, int64_t iteration, const double *values, double *plus,
                  double *minus) {
    for (int i = 0; i < spsa->count; i++) {
        const TunedParameter *parameter = &spsa->parameters[i];
        Random random = random_for(spsa, iteration, i);
        double push = draw_direction(&random) * push_of(spsa, iteration) * parameter->step;
        plus[i] = keep_in_range(parameter, values[i] + push);
        minus[i] = keep_in_range(parameter, values[i] - push);
        if (parameter->is_real)
            continue;
        // Rounding up by the chance of the fraction keeps the mean, so small steps still tell.
        double luck = random_fraction(&random);
        plus[i] = keep_in_range(parameter, floor(plus[i] + luck));
        minus[i] = keep_in_range(parameter, floor(minus[i] + luck));
    }
}

double spsa_rate(const Spsa *spsa) {
    double rate = RATE_BUDGET / ((double)spsa->iterations * sqrt(spsa->count));
    return spsa->rate > 0 ? spsa->rate : fmin(fmax(rate, LOWEST_RATE), HIGHEST_RATE);
}

void spsa_update(const Spsa *spsa, int64_t iteration, int lead, double *values) {
    double done = (double)iteration / (double)spsa->iterations;
    double gain = spsa_rate(spsa) * pow((HEAD_START + 1) / (HEAD_START + done), GAIN_DECAY);
    double steps = lead * gain / push_of(spsa, iteration);
    for (int i = 0; i < spsa->count; i++) {
        const TunedParameter *parameter = &spsa->parameters[i];
        Random random = random_for(spsa, iteration, i);
        values[i] =
            keep_in_range(parameter, values[i] + draw_direction(&random) * steps * parameter->step);
    }
}

// Not every engine reads an exponent, so a real has as many decimals as its step calls for.
void parameter_write_value(Text *text, const TunedParameter *parameter, double value) {
    if (!parameter->is_real) {
        text_printf(text, "%lld", llround(value));
        return;
    }
    int decimals = DIGITS_BELOW_STEP - (int)floor(log10(parameter->step));
    text_printf(text, "%.*f", decimals > 1 ? decimals : 1, value);
}

void parameter_describe(Json *json, const TunedParameter *parameter) {
    json_add_string(json, "name", parameter->name);
    json_add_string(json, "type", parameter->is_real ? "real" : "int");
    fields_write_real(json, "start", parameter->start, DBL_DIG);
    fields_write_real(json, "min", parameter->min, DBL_DIG);
    fields_write_real(json, "max", parameter->max, DBL_DIG);
    fields_write_real(json, "step", parameter->step, DBL_DIG);
}
