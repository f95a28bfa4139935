// What the command line asks of a subcommand.
#ifndef ENGINE_CLI_REQUEST_H
#define ENGINE_CLI_REQUEST_H

#include "engine/base/program.h"
#include "engine/brain.h"
#include "engine/formats/board_options.h"
#include "engine/formats/draw.h"
#include "engine/formats/record.h"

// A subcommand takes the common groups of options, and some of the others.
typedef enum {
    GROUP_BOARD = 1 << 0,
    GROUP_BATCH = 1 << 1,
    GROUP_SEARCH = 1 << 2,
    GROUP_LINES = 1 << 3,
    GROUP_CANDIDATES = 1 << 4,
    GROUP_REVIEW = 1 << 5,
    GROUP_DRAWING = 1 << 6,
    GROUP_CONVERT = 1 << 7,
    GROUP_PLAY = 1 << 8,
    GROUPS_COMMON = GROUP_BOARD | GROUP_BATCH | GROUP_SEARCH,
} OptionGroup;

enum { NOT_GIVEN = -1, MAX_JOBS = 256 };
enum { STYLE_ASCII, STYLE_UNICODE, STYLE_SVG };
enum { FORMAT_PSQ, FORMAT_SGF, FORMAT_MOVES, FORMAT_BOARD };
enum { SIDE_BLACK = BLACK, SIDE_WHITE = WHITE, SIDE_BOTH };

// Texts are NULL, and limits 0, when not given.
typedef struct {
    char **inputs;
    int input_count;
    bool help, version, json;
    Rule rule;
    OptionSize size;
    int origin; // an Origin
    int ply;    // or NOT_GIVEN
    int jobs;

    int time_ms, depth;
    int64_t nodes;
    bool infinite;
    int threads, hash_mb;
    int level; // a Level
    const char *weights;
    int multipv;
    const char *only, *exclude;

    const char *output; // the file of --html or --out
    int style;          // or NOT_GIVEN
    bool no_numbers;
    int format; // or NOT_GIVEN
    int side;
} Request;

// Reads the arguments after the subcommand's name, and keeps pointers into them.
bool request_parse(Request *request, unsigned groups, int argc, char **argv, Error *error);

// Adds the help for exactly these groups.
void request_describe(Text *text, unsigned groups);

RecordOptions request_record_options(const Request *request);
BrainOptions request_brain_options(const Request *request);

// For standard output: in colour if that is a terminal, unless NO_COLOR is set.
DrawOptions request_draw_options(const Request *request);

// An analyst's limits; `default_ms` stands in when none is given.
BrainLimits request_limits(const Request *request, int default_ms);

// A brain with these options and weights, or NULL.
Brain *request_create_brain(const Request *request, Error *error);

#endif
