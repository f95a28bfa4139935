// The members that games.jsonl and run.json have in common. Reading a member that is absent
// succeeds, and changes nothing.
#ifndef TOURNAMENTS_RECORDS_FIELDS_H
#define TOURNAMENTS_RECORDS_FIELDS_H

#include "engine/base/json_read.h"
#include "engine/base/json_write.h"
#include "engine/base/notes.h"
#include "engine/game/rules.h"

// Of the JSON files in a run's folder.
enum { RECORDS_VERSION = 1 };

// What all games of a run share, and what a line is taken to mean where it does not say.
typedef struct {
    uint64_t run;
    Rule rule;
    int width, height;
} RunHeading;

// Begins an object with its version, run, rule, width and height.
void fields_write_heading(Json *json, const RunHeading *heading);

// Puts the next value on a new line, for files that people read too.
void fields_break_line(Json *json, int indent);

// With at most `digits` significant digits, and no trailing zeros.
void fields_write_real(Json *json, const char *key, double value, int digits);
void fields_write_integers(Json *json, const char *key, const int64_t *values, int count);

// Parses the whole of `text` as one object, and reads those members.
bool fields_read_heading(const char *text, JsonObject *object, RunHeading *heading, Error *error);

// 64 bits are too many for a JSON number, so they go in a string of hexadecimal digits.
void fields_write_id(Json *json, const char *key, uint64_t id);
bool fields_read_id(const JsonObject *object, const char *key, uint64_t *id, Error *error);

bool fields_read_integer(const JsonObject *object, const char *key, int64_t min, int64_t max,
                         int64_t *value, Error *error);

// The member "warnings". Reading adds to those that are there.
void fields_write_warnings(Json *json, const Notes *warnings);
bool fields_read_warnings(const JsonObject *object, Notes *warnings, Error *error);

// Sets the error for a member, and returns false.
bool fields_refuse(const char *key, Error *error);

#endif
