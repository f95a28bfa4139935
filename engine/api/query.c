#include "engine/api/query.h"

#include "engine/api/analyze.h"
#include "engine/api/balance.h"
#include "engine/api/evaluate.h"
#include "engine/api/review.h"
#include "engine/api/show.h"
#include "engine/api/solve.h"
#include "engine/base/json_read.h"
#include "engine/base/numbers.h"
#include "engine/base/scan.h"

#include <stdlib.h>
#include <string.h>

static const JobKind *const KINDS[] = {
    &ANALYZE_JOB, &SOLVE_JOB, &EVALUATE_JOB, &SHOW_JOB, &REVIEW_JOB, &BALANCE_JOB, NULL,
};

static bool is_null(const char *value) {
    return !value || *value == 'n';
}

static bool read_id(const char *key, const char *value, char id[QUERY_ID_SIZE], Error *error) {
    Text said = {0};
    Text spelled = {0};
    bool fits = json_text(value, &said) && said.length <= QUERY_MAX_ID_BYTES;
    if (fits)
        (*value == '"' ? text_add_json : text_add)(&spelled, text_string(&said));
    bool has_memory = !said.failed && !spelled.failed;
    if (fits && has_memory)
        memcpy(id, text_string(&spelled), spelled.length + 1);
    text_free(&said);
    text_free(&spelled);
    if (!has_memory)
        return FAIL(error, "out of memory");
    return fits || FAIL(error, "\"%s\" must be a string or a number of at most %d bytes", key,
                        QUERY_MAX_ID_BYTES);
}

static bool read_cancel(Query *query, const JsonObject *object, Error *error) {
    const char *target = json_member(object, "target");
    if (!is_null(target))
        return read_id("target", target, query->target, error);
    return json_same(json_member(object, "all"), "true") ||
           FAIL(error, "cancel needs a \"target\", or \"all\": true");
}

static bool find_kind(Query *query, const char *command, Error *error) {
    char names[128] = "";
    for (int i = 0; KINDS[i]; i++) {
        if (scan_equal(scan_equal(command, "analyse") ? "analyze" : command, KINDS[i]->name)) {
            query->kind = KINDS[i];
            return true;
        }
        size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s, ", KINDS[i]->name);
    }
    return *command ? FAIL(error, "unknown command '%.60s'; there are %sand cancel", command, names)
                    : FAIL(error, "the request needs a \"command\": %sor cancel", names);
}

// A list of strings stands for those strings with spaces between them.
static bool add_value(Text *values, const char *value) {
    if (*value != '[')
        return json_text(value, values);
    for (const char *element = json_first(value); element; element = json_next(element)) {
        if (element != json_first(value))
            text_add_char(values, ' ');
        if (*element != '"' || !json_text(element, values))
            return false;
    }
    return true;
}

// A member as two strings in Query.values, which may still move.
typedef struct {
    size_t key, text;
    bool has_text;
} MemberPlace;

static MemberPlace add_member(Text *values, const char *key, const char *value) {
    MemberPlace place = {.key = values->length};
    json_text(key, values);
    text_add_char(values, '\0');
    place.text = values->length;
    place.has_text = add_value(values, value);
    text_add_char(values, '\0');
    return place;
}

// "no_numbers" passes for "no-numbers", since most languages have no dashes in their names.
static const Option *find_option(const OptionList *list, char *key) {
    for (char *bar = key; (bar = strchr(bar, '_')) != NULL;)
        *bar = '-';
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, key) == 0)
            return &list->items[i];
    return NULL;
}

// `text` is NULL for a value that has none.
static bool apply(const Option *option, const char *value, const char *text, Error *error) {
    Error cause;
    if (is_null(value))
        return true;
    if (option->value_name && !text)
        return FAIL(error, "\"%s\" needs a value: %s", option->name, option->value_name);
    if (!option->value_name && *value != 't' && *value != 'f')
        return FAIL(error, "\"%s\" must be true or false", option->name);
    if (*value == 'f' && option->read == option_flag)
        *(bool *)option->target = false;
    return *value == 'f' || option->read(option, text, &cause) ||
           FAIL(error, "\"%s\": %s", option->name, cause.text);
}

static bool read_members(Query *query, const JsonObject *object, const OptionList *list,
                         Error *error) {
    MemberPlace places[JSON_MAX_MEMBERS];
    for (int i = 0; i < object->count; i++)
        places[i] = add_member(&query->values, object->keys[i], object->values[i]);
    if (query->values.failed)
        return FAIL(error, "out of memory");
    for (int i = 0; i < object->count; i++) {
        char *key = query->values.data + places[i].key;
        if (strcmp(key, "id") == 0 || strcmp(key, "command") == 0)
            continue;
        const Option *option = find_option(list, key);
        if (!option)
            return FAIL(error, "%s has no option '%.60s'", query->kind->name, key);
        if (!apply(option, object->values[i],
                   places[i].has_text ? query->values.data + places[i].text : NULL, error))
            return false;
    }
    return true;
}

static bool read_options(Query *query, const JsonObject *object, const Request *defaults,
                         Error *error) {
    Request *request = &query->request;
    request->own = calloc(1, query->kind->own_size + 1);
    if (!request->own)
        return FAIL(error, "out of memory");
    bool json = true;
    const Option options[] = {
        {"position", "a move list, a board string or a game", NULL, option_text, &query->position,
         0, 0},
        {"progress", NULL, NULL, option_flag, &query->progress, 0, 0},
        {"priority", "N", NULL, option_int, &query->priority, INT32_MIN, INT32_MAX},
        {"json", NULL, NULL, option_flag, &json, 0, 0},
    };
    OptionList list = {0};
    options_add(&list, options, COUNT(options));
    query->kind->declare(&list, request);
    request_declare(&list, request, GROUP_SEARCH); // as on the command line, even without effect
    request->time_ms = request->depth = 0;
    request->nodes = 0;
    request->infinite = false;
    if (!read_members(query, object, &list, error))
        return false;
    if (!request_has_limit(request) && !request->infinite) {
        request->time_ms = defaults->time_ms;
        request->nodes = defaults->nodes;
        request->depth = defaults->depth;
        request->infinite = defaults->infinite && is_null(json_member(object, "infinite"));
    }
    return query->position || FAIL(error, "%s needs a \"position\"", query->kind->name);
}

bool query_parse(Query *query, const char *text, const Request *defaults, Error *error) {
    *query = (Query){.id = "null", .request = *defaults};
    query->request.own = NULL;
    query->request.json = true;
    query->request.weights = NULL; // the host's brains have those already
    JsonObject object;
    const char *rest = json_parse(text, &object);
    const char *id = json_member(&object, "id");
    if (!is_null(id) && !read_id("id", id, query->id, error))
        return false;
    if (strlen(text) > QUERY_MAX_BYTES)
        return FAIL(error, "the request is longer than the limit of %d bytes", QUERY_MAX_BYTES);
    if (!rest || *scan_skip_space(rest))
        return FAIL(error,
                    "the request is not one JSON object, within the limits of %d members and a "
                    "nesting of %d",
                    JSON_MAX_MEMBERS, JSON_MAX_DEPTH);
    Text command = {0};
    json_text(json_member(&object, "command"), &command);
    bool is_read = false;
    if (command.failed)
        error_set(error, "out of memory");
    else if (scan_equal(text_string(&command), "cancel"))
        is_read = read_cancel(query, &object, error);
    else
        is_read = find_kind(query, text_string(&command), error) &&
                  read_options(query, &object, defaults, error);
    text_free(&command);
    return is_read;
}

void query_free(Query *query) {
    free(query->request.own);
    text_free(&query->values);
}

bool query_is_endless(const Query *query) {
    return query->request.infinite && !request_has_limit(&query->request) &&
           query->kind->searches && query->kind != &EVALUATE_JOB;
}
