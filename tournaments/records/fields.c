#include "tournaments/records/fields.h"

#include "engine/base/scan.h"

#include <stdio.h>
#include <stdlib.h>

bool fields_refuse(const char *key, Error *error) {
    return FAIL(error, "\"%s\" is missing or not valid", key);
}

void fields_break_line(Json *json, int indent) {
    text_printf(json->text, "%s\n%*s", json->needs_comma ? "," : "", indent, "");
    json->needs_comma = false;
}

void fields_write_real(Json *json, const char *key, double value, int digits) {
    char number[32];
    json_add_raw(json, key, number, (size_t)snprintf(number, sizeof number, "%.*g", digits, value));
}

void fields_write_integers(Json *json, const char *key, const int64_t *values, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++)
        json_add_integer(json, NULL, values[i]);
    json_end(json);
}

void fields_write_id(Json *json, const char *key, uint64_t id) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016llx", (unsigned long long)id);
    json_add_string(json, key, digits);
}

bool fields_read_id(const JsonObject *object, const char *key, uint64_t *id, Error *error) {
    const char *value = json_member(object, key);
    char digits[17];
    char *end;
    if (!value)
        return true;
    if (!json_string(value, digits, sizeof digits))
        return fields_refuse(key, error);
    *id = strtoull(digits, &end, 16);
    return !*end || fields_refuse(key, error);
}

bool fields_read_integer(const JsonObject *object, const char *key, int64_t min, int64_t max,
                         int64_t *value, Error *error) {
    const char *member = json_member(object, key);
    return !member || json_integer(member, min, max, value) || fields_refuse(key, error);
}

void fields_write_heading(Json *json, const RunHeading *heading) {
    json_begin_object(json, NULL);
    json_add_integer(json, "version", RECORDS_VERSION);
    fields_write_id(json, "run", heading->run);
    json_add_string(json, "rule", rule_name(heading->rule));
    json_add_integer(json, "width", heading->width);
    json_add_integer(json, "height", heading->height);
}

bool fields_read_heading(const char *text, JsonObject *object, RunHeading *heading, Error *error) {
    const char *rest = json_parse(text, object);
    if (!rest || *scan_skip_space(rest))
        return FAIL(error, "not a JSON object");
    int64_t version = RECORDS_VERSION;
    int64_t width = heading->width;
    int64_t height = heading->height;
    if (!fields_read_integer(object, "version", 1, INT32_MAX, &version, error))
        return false;
    if (version > RECORDS_VERSION)
        return FAIL(error, "format version %lld needs a newer fivefold-match", (long long)version);
    if (!fields_read_id(object, "run", &heading->run, error) ||
        !fields_read_integer(object, "width", MIN_SIDE, MAX_SIDE, &width, error) ||
        !fields_read_integer(object, "height", MIN_SIDE, MAX_SIDE, &height, error))
        return false;
    heading->width = (int)width;
    heading->height = (int)height;
    const char *rule = json_member(object, "rule");
    char name[16];
    return !rule || (json_string(rule, name, sizeof name) && rule_parse(name, &heading->rule)) ||
           fields_refuse("rule", error);
}

void fields_write_warnings(Json *json, const Notes *warnings) {
    json_begin_array(json, "warnings");
    for (int i = 0; i < warnings->count; i++)
        json_add_string(json, NULL, warnings->lines[i]);
    json_end(json);
}

bool fields_read_warnings(const JsonObject *object, Notes *warnings, Error *error) {
    for (const char *at = json_first(json_member(object, "warnings")); at; at = json_next(at)) {
        char line[NOTE_SIZE];
        if (!json_string(at, line, sizeof line))
            return fields_refuse("warnings", error);
        notes_add(warnings, "%s", line);
    }
    return true;
}
