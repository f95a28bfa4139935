// The options that the jobs share. A command line and a JSON request set them by the same names.
#ifndef ENGINE_API_REQUEST_H
#define ENGINE_API_REQUEST_H

#include "engine/brain.h"
#include "engine/formats/board_options.h"
#include "engine/formats/record.h"

typedef enum {
    GROUP_BOARD = 1 << 0,      // rule, size, origin, ply, leaves, encoding
    GROUP_SEARCH = 1 << 1,     // the limits, and the brain's options
    GROUP_LINES = 1 << 2,      // multipv
    GROUP_CANDIDATES = 1 << 3, // only, exclude
    GROUP_WEIGHTS = 1 << 4,    // weights, which GROUP_SEARCH has too
} OptionGroup;

enum { NOT_GIVEN = -1, PLY_ALL = -2, MAX_HASH_MB = 1 << 20 };

// The points of an option that may be repeated.
typedef struct {
    bool is_given;
    char text[MOVES_TEXT_SIZE]; // a move list that names each once
} PointOption;

// Texts are NULL, and limits 0, when not given.
typedef struct {
    void *own; // the options of the job's own kind, if it has any
    bool json; // records are wanted, not words
    Rule rule;
    bool rule_is_given;
    OptionSize size;
    int origin; // an Origin
    int ply;    // or NOT_GIVEN, or PLY_ALL
    bool leaves;
    bool takes_whole_games;  // set by a job for which PLY_ALL means that
    bool keeps_trees;        // set by a job that needs Item.tree
    bool takes_faulty_trees; // set by a job that can do without a legal main line
    const OsEncoding *encoding;

    int time_ms, depth;
    int64_t nodes;
    bool infinite;
    int threads, hash_mb;
    int level; // a Level
    const char *weights;
    int multipv;
    bool unique;
    PointOption only, exclude;
} Request;

// The defaults.
Request request_create(void *own);

// Adds the options of these groups, which then set `request`.
void request_declare(OptionList *list, Request *request, unsigned groups);

RecordOptions request_record_options(const Request *request);
BrainOptions request_brain_options(const Request *request);

// Whether a time, a number of nodes or a depth is given.
bool request_has_limit(const Request *request);

// An analyst's limits; `default_ms` stands in when none is given.
BrainLimits request_limits(const Request *request, int default_ms);

// The points that `only` and `exclude` name on a board.
typedef struct {
    Point only[MAX_POINTS], exclude[MAX_POINTS];
} RootPoints;

// Reads those into `points`, and makes `limits` refer to them.
bool request_restrict(const Request *request, const Position *position, RootPoints *points,
                      BrainLimits *limits, Error *error);

// A brain with these options and weights, or NULL.
Brain *request_create_brain(const Request *request, Error *error);

#endif
