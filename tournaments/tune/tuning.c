#include "tournaments/tune/tuning.h"

#include "engine/base/random.h"
#include "tournaments/records/fields.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

Tuning *tuning_create(const Spsa *spsa) {
    Tuning *tuning = calloc(1, sizeof *tuning);
    if (!tuning)
        return NULL;
    tuning->spsa = spsa;
    tuning->stride = (spsa->iterations + PATH_SAMPLES - 1) / PATH_SAMPLES;
    tuning->sample_count = 1;
    for (int i = 0; i < spsa->count; i++)
        tuning->values[i] = tuning->path[0][i] = spsa->parameters[i].start;
    return tuning;
}

void tuning_destroy(Tuning *tuning) {
    if (tuning)
        keymap_free(&tuning->finished);
    free(tuning);
}

bool tuning_has(const Tuning *tuning, int64_t iteration) {
    return keymap_get(&tuning->finished, random_mix((uint64_t)iteration)) != 0;
}

static bool count(Tuning *tuning, const Iteration *iteration, Error *error) {
    if (!keymap_set(&tuning->finished, random_mix((uint64_t)iteration->number), 1))
        return FAIL(error, "out of memory");
    tuning->faults += iteration->faults;
    tuning->alike_pairs += iteration->is_alike;
    notes_add_all(&tuning->warnings, &iteration->warnings);
    if ((int64_t)tuning->finished.count % tuning->stride == 0)
        memcpy(tuning->path[tuning->sample_count++], tuning->values, sizeof tuning->values);
    return true;
}

bool tuning_add(Tuning *tuning, const Iteration *iteration, Text *line, Error *error) {
    spsa_update(tuning->spsa, iteration->number, (int)iteration->lead, tuning->values);
    Json json = {.text = line};
    json_begin_object(&json, NULL);
    json_add_integer(&json, "version", RECORDS_VERSION);
    json_add_integer(&json, "iteration", iteration->number);
    json_add_integer(&json, "lead", iteration->lead);
    json_add_integer(&json, "faults", iteration->faults);
    json_add_bool(&json, "alike", iteration->is_alike);
    json_begin_array(&json, "values");
    for (int i = 0; i < tuning->spsa->count; i++)
        fields_write_real(&json, NULL, tuning->values[i], DBL_DECIMAL_DIG);
    json_end(&json);
    if (iteration->warnings.count > 0)
        fields_write_warnings(&json, &iteration->warnings);
    json_end(&json);
    text_add_char(line, '\n');
    return count(tuning, iteration, error);
}

static bool read_values(const char *array, Tuning *tuning) {
    const char *element = json_first(array);
    for (int i = 0; i < tuning->spsa->count; i++, element = json_next(element)) {
        const TunedParameter *parameter = &tuning->spsa->parameters[i];
        double *value = &tuning->values[i];
        if (!json_number(element, value) || *value < parameter->min || *value > parameter->max)
            return false;
    }
    return !element;
}

bool tuning_read_line(const char *line, void *context, Error *error) {
    Tuning *tuning = context;
    JsonObject object;
    Iteration iteration = {0};
    if (!fields_read_heading(line, &object, &(RunHeading){0}, error))
        return false;
    if (!json_integer(json_member(&object, "iteration"), 1, tuning->spsa->iterations,
                      &iteration.number))
        return fields_refuse("iteration", error);
    if (tuning_has(tuning, iteration.number))
        return FAIL(error, "iteration %lld stands twice", (long long)iteration.number);
    iteration.is_alike = json_same(json_member(&object, "alike"), "true");
    return fields_read_integer(&object, "faults", 0, 2, &iteration.faults, error) &&
           fields_read_warnings(&object, &iteration.warnings, error) &&
           (read_values(json_member(&object, "values"), tuning) ||
            fields_refuse("values", error)) &&
           count(tuning, &iteration, error);
}

Notes tuning_warnings(const Tuning *tuning) {
    Notes warnings = {0};
    long long pairs = (long long)tuning->finished.count;
    if (pairs > 0 && tuning->alike_pairs == pairs)
        notes_add(&warnings,
                  "both games of every pair had the same moves: does the engine heed these keys?");
    if (tuning->faults > 0)
        notes_add(&warnings, "%lld of %lld games ended in a fault, and counted as losses",
                  (long long)tuning->faults, 2 * pairs);
    notes_add_all(&warnings, &tuning->warnings);
    return warnings;
}
