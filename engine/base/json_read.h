// Reading JSON in place. A value is a pointer to its first character, in text that json_parse has
// accepted. The functions that take a value accept NULL, and then fail.
#ifndef ENGINE_BASE_JSON_READ_H
#define ENGINE_BASE_JSON_READ_H

#include "engine/base/text.h"

enum { JSON_MAX_MEMBERS = 64, JSON_MAX_DEPTH = 32 };

typedef struct {
    int count;
    const char *keys[JSON_MAX_MEMBERS], *values[JSON_MAX_MEMBERS];
} JsonObject;

// Checks the object at the start of `text` and notes its members. Returns what follows it, or NULL;
// then the members are those before the fault.
const char *json_parse(const char *text, JsonObject *object);

// NULL when there is no such member.
const char *json_member(const JsonObject *object, const char *key);

// An array's first element, and the one after an element; NULL at the end.
const char *json_first(const char *array);
const char *json_next(const char *element);

// These fail on a value of another type, or one that does not fit. json_string may then have
// written to `target`; the other two leave it alone.
bool json_string(const char *value, char *target, size_t size);
bool json_integer(const char *value, int64_t min, int64_t max, int64_t *target);
bool json_number(const char *value, double *target);

// Adds what a string says, or the spelling of a number. False for the other types.
bool json_text(const char *value, Text *text);

// Whether two values are spelled alike, but for white space.
bool json_same(const char *first, const char *second);

#endif
