// Writing JSON into a Text, on one line. The writer minds the commas, the quotes and the escapes.
#ifndef ENGINE_BASE_JSON_WRITE_H
#define ENGINE_BASE_JSON_WRITE_H

#include "engine/base/text.h"

// Start with `Json json = {.text = &text}`. Values may lie up to 64 deep.
typedef struct {
    Text *text;
    uint64_t in_array; // a bit for each open value, the innermost lowest
    bool needs_comma;
} Json;

// Each function takes the member's key, or NULL inside an array and at the top.

void json_begin_object(Json *json, const char *key);
void json_begin_array(Json *json, const char *key);
void json_end(Json *json); // closes the innermost of either

// NULL gives null. Invalid UTF-8 becomes U+FFFD. Safe inside an HTML script element too.
void json_add_string(Json *json, const char *key, const char *value);
void json_add_integer(Json *json, const char *key, int64_t value);
void json_add_bool(Json *json, const char *key, bool value);
void json_add_null(Json *json, const char *key);

// A number that is not finite gives null.
void json_add_number(Json *json, const char *key, double value, int decimals);

// `value` is JSON already.
void json_add_raw(Json *json, const char *key, const char *value, size_t length);

#endif
