// A request in JSON, as `serve` and the library take it. docs/serve.md describes it.
#ifndef ENGINE_API_QUERY_H
#define ENGINE_API_QUERY_H

#include "engine/api/job.h"

enum { QUERY_MAX_BYTES = 1 << 20, QUERY_MAX_ID_BYTES = 256 };

// An id spelled as JSON, in one way only, so that equal ids are equal strings.
enum { QUERY_ID_SIZE = 6 * QUERY_MAX_ID_BYTES + 3 };

typedef struct {
    char id[QUERY_ID_SIZE];     // "null" if there is none, or none that can be read
    const JobKind *kind;        // NULL for a cancel
    char target[QUERY_ID_SIZE]; // of a cancel; empty for all
    Request request;
    const char *position;
    bool progress;
    int priority;
    Text values; // what the texts above point into
} Query;

// `defaults` gives the common options that the text leaves out. A query with any limit of its own
// takes none of theirs. Whether this fails or not, `id` is set, and the caller frees the query.
bool query_parse(Query *query, const char *text, const Request *defaults, Error *error);
void query_free(Query *query);

// Whether only a proof or a cancel would end it.
bool query_is_endless(const Query *query);

#endif
