#include "tournaments/tune/outcome.h"

#include "tournaments/records/fields.h"
#include "tournaments/report/html.h"

enum { PATH_DIGITS = 7 };

static const unsigned char PAGE[] = {
#include "tournaments/tune/plots.html.inc"
    0};
static const unsigned char SCRIPT[] = {
#include "tournaments/tune/plots.js.inc"
    0};

static void add_column(Text *text, const TunedParameter *parameter, double value) {
    Text number = {0};
    parameter_write_value(&number, parameter, value);
    text_printf(text, "%11s ", text_string(&number));
    text_free(&number);
}

void outcome_write_table(Text *text, const Tuning *tuning) {
    const Spsa *spsa = tuning->spsa;
    text_printf(text, "Iterations: %lld of %lld, at a rate of %.3g\n",
                (long long)tuning->finished.count, (long long)spsa->iterations, spsa_rate(spsa));
    text_add(text, "      Start       Tuned   Steps  Key\n");
    for (int i = 0; i < spsa->count; i++) {
        const TunedParameter *parameter = &spsa->parameters[i];
        double value = tuning->values[i];
        add_column(text, parameter, parameter->start);
        add_column(text, parameter, value);
        text_printf(text, "%+7.2f  ", (value - parameter->start) / parameter->step);
        text_add_printable(text, parameter->name);
        text_add_char(text, '\n');
    }
}

static void add_value(Json *json, const char *key, const TunedParameter *parameter, double value) {
    Text number = {0};
    parameter_write_value(&number, parameter, value);
    json_add_raw(json, key, text_string(&number), number.length);
    json->text->failed |= number.failed;
    text_free(&number);
}

static void write_values(Text *text, const Tuning *tuning) {
    Json json = {.text = text};
    json_begin_object(&json, NULL);
    for (int i = 0; i < tuning->spsa->count; i++) {
        const TunedParameter *parameter = &tuning->spsa->parameters[i];
        fields_break_line(&json, 2);
        add_value(&json, parameter->name, parameter, tuning->values[i]);
    }
    text_add_char(text, '\n');
    json_end(&json);
    text_add_char(text, '\n');
}

// The path ends with the present value, which may come less than a stride after the one before.
static void write_parameter(Json *json, const Tuning *tuning, int index) {
    const TunedParameter *parameter = &tuning->spsa->parameters[index];
    fields_break_line(json, 0);
    json_begin_object(json, NULL);
    parameter_describe(json, parameter);
    add_value(json, "tuned", parameter, tuning->values[index]);
    json_begin_array(json, "path");
    for (int i = 0; i < tuning->sample_count; i++)
        fields_write_real(json, NULL, tuning->path[i][index], PATH_DIGITS);
    fields_write_real(json, NULL, tuning->values[index], PATH_DIGITS);
    json_end(json);
    json_end(json);
}

static bool save_page(const char *folder, const Tuning *tuning, const char *engine, Error *error) {
    HtmlPage page;
    if (!html_begin(&page, folder, PAGE, error))
        return false;
    Json *json = &page.json;
    Notes warnings = tuning_warnings(tuning);
    json_add_string(json, "engine", engine);
    json_add_integer(json, "finished", (int64_t)tuning->finished.count);
    json_add_integer(json, "iterations", tuning->spsa->iterations);
    json_add_integer(json, "stride", tuning->stride);
    fields_write_warnings(json, &warnings);
    json_begin_array(json, "parameters");
    for (int i = 0; i < tuning->spsa->count; i++)
        write_parameter(json, tuning, i);
    json_end(json);
    return html_finish(&page, (const unsigned char *const[]){SCRIPT, NULL}, error);
}

bool outcome_save(const char *folder, const Tuning *tuning, const char *engine, Error *error) {
    Text text = {0};
    write_values(&text, tuning);
    bool saved =
        folder_save(folder, TUNED_FILE, &text, error) && save_page(folder, tuning, engine, error);
    text_free(&text);
    return saved;
}
