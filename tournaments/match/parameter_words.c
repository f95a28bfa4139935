#include "tournaments/match/settings.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"

#include <math.h>
#include <string.h>

static const double LARGEST_VALUE = 1e15;

// Without a step, the range is taken to be so many of them wide.
enum { DEFAULT_STEPS = 20 };

static bool read_word(TunedParameter *parameter, const char *word, const char **type,
                      Error *error) {
    static const char *const KEYS[] = {"start=", "min=", "max=", "step="};
    double *const targets[] = {&parameter->start, &parameter->min, &parameter->max,
                               &parameter->step};
    const char *value;
    for (int i = 0; i < COUNT(KEYS); i++) {
        if ((value = scan_prefix(word, KEYS[i])) == NULL)
            continue;
        if (!scan_double(value, -LARGEST_VALUE, LARGEST_VALUE, targets[i]))
            return FAIL(error, "-param takes a number in \"%s\"", word);
        parameter->is_real |= strchr(value, '.') || *targets[i] != floor(*targets[i]);
        return true;
    }
    if (scan_equal(word, "type=int") || scan_equal(word, "type=real")) {
        *type = word;
        return true;
    }
    if ((value = scan_prefix(word, "name=")) == NULL)
        return FAIL(error, "-param takes name= start= min= max= step= type=int|real, not \"%s\"",
                    word);
    parameter->name = value;
    return (*value && strlen(value) < PARAMETER_NAME_SIZE && !strpbrk(value, "= \t\r\n")) ||
           FAIL(error, "-param takes one word of up to %d bytes in \"%s\"", PARAMETER_NAME_SIZE - 1,
                word);
}

// What is wrong with it, or NULL.
static const char *find_flaw(const TunedParameter *p, const Spsa *others) {
    for (int i = 0; i < others->count; i++)
        if (scan_equal(others->parameters[i].name, p->name))
            return "is given twice";
    if (isnan(p->start) || isnan(p->min) || isnan(p->max))
        return "needs start=, min= and max=";
    if (p->min >= p->max || p->start < p->min || p->start > p->max)
        return "needs min below max, and start from min to max";
    if (!p->is_real && (p->min != floor(p->min) || p->max != floor(p->max)))
        return "needs whole numbers for min and max with type=int";
    return p->step > 0 && p->step <= p->max - p->min ? NULL
                                                     : "needs a step above 0 and up to max - min";
}

bool settings_read_parameter(Spsa *spsa, char **words, int count, Error *error) {
    TunedParameter parameter = {.start = NAN, .min = NAN, .max = NAN, .step = NAN};
    const char *type = NULL;
    for (int i = 0; i < count; i++)
        if (!read_word(&parameter, words[i], &type, error))
            return false;
    if (!parameter.name)
        return FAIL(error, "-param needs name=KEY");
    if (spsa->count == MAX_PARAMETERS)
        return FAIL(error, "more than %d parameters", MAX_PARAMETERS);
    if (type)
        parameter.is_real = scan_equal(type, "type=real");
    if (isnan(parameter.step))
        parameter.step =
            fmax((parameter.max - parameter.min) / DEFAULT_STEPS, parameter.is_real ? 0 : 1);
    const char *flaw = find_flaw(&parameter, spsa);
    if (flaw)
        return FAIL(error, "-param %s %s", parameter.name, flaw);
    spsa->parameters[spsa->count++] = parameter;
    return true;
}
