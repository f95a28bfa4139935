#include "search/params.h"

#include "engine/base/scan.h"
#include "engine/brain.h"

typedef struct {
    const char *name;
    int *value;
    int least, most;
} Parameter;

#ifdef FIVEFOLD_TUNING
#define PARAM(name, value, least, most, step) int name = (value);
#include "search/params.inc"
#undef PARAM
#define PARAM(name, value, least, most, step) {#name, &(name), least, most},
#else
#define PARAM(name, value, least, most, step)
#endif

static const Parameter PARAMETERS[] = {
#include "search/params.inc"
    {0},
};

static const Parameter *find_parameter(const char *name) {
    for (const Parameter *parameter = PARAMETERS; parameter->name; parameter++)
        if (scan_equal(parameter->name, name))
            return parameter;
    return NULL;
}

bool brain_has_parameter(const char *name) {
    return find_parameter(name) != NULL;
}

bool brain_set_parameter(const char *name, const char *value, Error *error) {
    const Parameter *parameter = find_parameter(name);
    if (!parameter)
        return FAIL(error, "no parameter is named %.60s", name);
    return scan_int(value, parameter->least, parameter->most, parameter->value) ||
           FAIL(error, "'%.60s' is not a whole number from %d to %d", value, parameter->least,
                parameter->most);
}
