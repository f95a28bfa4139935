#include "engine/base/json_write.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static Text *begin_value(Json *json, const char *key) {
    if (json->needs_comma)
        text_add_char(json->text, ',');
    json->needs_comma = true;
    if (key) {
        text_add_json(json->text, key);
        text_add_char(json->text, ':');
    }
    return json->text;
}

static void begin(Json *json, const char *key, bool is_array) {
    text_add_char(begin_value(json, key), is_array ? '[' : '{');
    json->in_array = json->in_array << 1 | is_array;
    json->needs_comma = false;
}

void json_begin_object(Json *json, const char *key) {
    begin(json, key, false);
}

void json_begin_array(Json *json, const char *key) {
    begin(json, key, true);
}

void json_end(Json *json) {
    text_add_char(json->text, json->in_array & 1U ? ']' : '}');
    json->in_array >>= 1;
    json->needs_comma = true;
}

void json_add_string(Json *json, const char *key, const char *value) {
    text_add_json(begin_value(json, key), value);
}

void json_add_integer(Json *json, const char *key, int64_t value) {
    text_printf(begin_value(json, key), "%lld", (long long)value);
}

void json_add_bool(Json *json, const char *key, bool value) {
    text_add(begin_value(json, key), value ? "true" : "false");
}

void json_add_null(Json *json, const char *key) {
    text_add(begin_value(json, key), "null");
}

// The digits are put together here, because a program that links the library may have set a locale
// in which printf writes a decimal comma.
void json_add_number(Json *json, const char *key, double value, int decimals) {
    char digits[DBL_MAX_10_EXP + 64];
    int length = snprintf(digits, sizeof digits, "%.*f", decimals, value);
    if (!isfinite(value) || length >= (int)sizeof digits) {
        json_add_null(json, key);
        return;
    }
    json_add_raw(json, key, digits, strspn(digits, "-0123456789"));
    if (decimals > 0) {
        text_add_char(json->text, '.');
        text_add(json->text, digits + length - decimals);
    }
}

void json_add_raw(Json *json, const char *key, const char *value, size_t length) {
    text_add_bytes(begin_value(json, key), value, length);
}
