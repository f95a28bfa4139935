#include "tournaments/records/fields.h"

#include "engine/base/scan.h"

#include <stdlib.h>

bool fields_refuse(const char *key, Error *error) {
    return FAIL(error, "\"%s\" is missing or not valid", key);
}

void fields_write_id(Text *text, const char *key, uint64_t id) {
    text_printf(text, ",\"%s\":\"%016llx\"", key, (unsigned long long)id);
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

void fields_write_heading(Text *text, const ResultDefaults *heading) {
    text_printf(text, "{\"version\":%d", RECORDS_VERSION);
    fields_write_id(text, "run", heading->run);
    text_printf(text, ",\"rule\":\"%s\",\"width\":%d,\"height\":%d", rule_name(heading->rule),
                heading->width, heading->height);
}

bool fields_read_heading(const char *text, JsonObject *object, ResultDefaults *heading,
                         Error *error) {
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
