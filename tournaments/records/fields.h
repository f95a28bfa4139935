// The members that games.jsonl and run.json have in common. Reading a member that is absent
// succeeds, and changes nothing.
#ifndef TOURNAMENTS_RECORDS_FIELDS_H
#define TOURNAMENTS_RECORDS_FIELDS_H

#include "engine/base/json_read.h"
#include "tournaments/records/result.h"

// Adds `{"version":1,"run":"...","rule":"...","width":15,"height":15`.
void fields_write_heading(Text *text, const ResultDefaults *heading);

// Parses the whole of `text` as one object, and reads those members.
bool fields_read_heading(const char *text, JsonObject *object, ResultDefaults *heading,
                         Error *error);

// 64 bits are too many for a JSON number, so they go in a string of hexadecimal digits.
void fields_write_id(Text *text, const char *key, uint64_t id);
bool fields_read_id(const JsonObject *object, const char *key, uint64_t *id, Error *error);

bool fields_read_integer(const JsonObject *object, const char *key, int64_t min, int64_t max,
                         int64_t *value, Error *error);

// Sets the error for a member, and returns false.
bool fields_refuse(const char *key, Error *error);

#endif
