#include "engine/cli/request.h"

#include "engine/os/console.h"

#include <stdlib.h>

enum { MAX_OPTIONS = 32, MAX_HASH_MB = 1 << 20 };

// Returns the count.
static int list_options(Option options[MAX_OPTIONS], Request *s, unsigned groups) {
    const struct {
        OptionGroup group;
        Option option;
    } all[] = {
        {GROUP_LINES,
         {"multipv", "K", "score the K best moves", option_int, &s->multipv, 1, BRAIN_MAX_LINES}},
        {GROUP_CANDIDATES,
         {"only", "MOVES", "consider just these moves", option_text, &s->only, 0, 0}},
        {GROUP_CANDIDATES,
         {"exclude", "MOVES", "leave these moves out", option_text, &s->exclude, 0, 0}},
        {GROUP_REVIEW,
         {"html", "FILE", "also write a page with the graph and the board", option_text, &s->output,
          0, 0}},
        {GROUP_CONVERT,
         {"to", "psq|sgf|moves|board", "the format to write", option_choice, &s->format, 0, 0}},
        {GROUP_CONVERT,
         {"out", "FILE|FOLDER/", "write to one file, or to a new file for each game", option_text,
          &s->output, 0, 0}},
        {GROUP_PLAY,
         {"side", "black|white|both", "your colour (black); both is for two people", option_choice,
          &s->side, 0, 0}},
        {GROUP_DRAWING,
         {"style", groups & GROUP_PLAY ? "ascii|unicode" : "ascii|unicode|svg",
          "how to draw the board", option_choice, &s->style, 0, 0}},
        {GROUP_DRAWING,
         {"no-numbers", NULL, "draw no move numbers", option_flag, &s->no_numbers, 0, 0}},
        {GROUP_SEARCH,
         {"time", "MS", "milliseconds for each search", option_int, &s->time_ms, 1, INT32_MAX}},
        {GROUP_SEARCH,
         {"nodes", "N", "nodes for each search", option_int64, &s->nodes, 1, (double)INT64_MAX}},
        {GROUP_SEARCH,
         {"depth", "D", "depth of each search", option_int, &s->depth, 1, BRAIN_MAX_DEPTH}},
        {GROUP_SEARCH,
         {"infinite", NULL, "no default time: search until a proof or Ctrl-C", option_flag,
          &s->infinite, 0, 0}},
        {GROUP_SEARCH,
         {"threads", "N", "threads for each search (1)", option_int, &s->threads, 1,
          BRAIN_MAX_THREADS}},
        {GROUP_SEARCH,
         {"hash", "MB", "the most that each job's table may take", option_int, &s->hash_mb, 1,
          MAX_HASH_MB}},
        {GROUP_SEARCH,
         {"level", "max|expert|medium|novice", "how much the engine sees (max)", option_choice,
          &s->level, 0, 0}},
        {GROUP_SEARCH,
         {"weights", "FILE", "replace the built-in weights", option_text, &s->weights, 0, 0}},
        {GROUP_BOARD,
         {"rule", "RULE", "freestyle (default), standard, renju, caro or caro6", option_rule,
          &s->rule, 0, 0}},
        {GROUP_BOARD,
         {"size", "N|WxH", "the board, 5 to 26 a side (15)", option_size, &s->size, 0, 0}},
        {GROUP_BOARD,
         {"origin", "top|bottom", "where row 1 is (top)", option_choice, &s->origin, 0, 0}},
        {GROUP_BOARD,
         {"ply", "N", "take each game after its first N moves", option_int, &s->ply, 0, INT32_MAX}},
        {GROUP_BATCH,
         {"jobs", "N", "inputs side by side; the output keeps their order", option_int, &s->jobs, 1,
          MAX_JOBS}},
        {GROUP_BATCH, {"json", NULL, "one JSON object a line", option_flag, &s->json, 0, 0}},
        {GROUP_BOARD, {"help", NULL, "show this help", option_flag, &s->help, 0, 0}},
        {GROUP_BOARD, {"version", NULL, "show the version", option_flag, &s->version, 0, 0}},
    };
    _Static_assert(sizeof all / sizeof *all <= MAX_OPTIONS, "the table outgrew MAX_OPTIONS");
    int count = 0;
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if (groups & all[i].group)
            options[count++] = all[i].option;
    return count;
}

// Whether the points fit a board can only be told for each position.
static bool check_points(const char *name, const char *text, Error *error) {
    Point points[MAX_POINTS];
    int count = 0;
    Error cause;
    if (!text)
        return true;
    if (!notation_read_points(text, MAX_SIDE, MAX_SIDE, ORIGIN_TOP, points, &count, &cause))
        return FAIL(error, "--%s: %s", name, cause.text);
    return true;
}

bool request_parse(Request *request, unsigned groups, int argc, char **argv, Error *error) {
    *request = (Request){.inputs = argv,
                         .input_count = argc,
                         .size = {DEFAULT_SIDE, DEFAULT_SIDE},
                         .ply = NOT_GIVEN,
                         .jobs = 1,
                         .style = NOT_GIVEN,
                         .format = NOT_GIVEN};
    Option options[MAX_OPTIONS];
    int count = list_options(options, request, groups | GROUPS_COMMON);
    return options_parse(options, count, &request->input_count, argv, error) &&
           check_points("only", request->only, error) &&
           check_points("exclude", request->exclude, error);
}

void request_describe(Text *text, unsigned groups) {
    Request unused;
    Option options[MAX_OPTIONS];
    options_describe(text, options, list_options(options, &unused, groups));
}

RecordOptions request_record_options(const Request *request) {
    return (RecordOptions){.rule = request->rule,
                           .width = request->size.width,
                           .height = request->size.height,
                           .origin = (Origin)request->origin,
                           .stops_early = request->ply != NOT_GIVEN,
                           .last_move = request->ply};
}

BrainOptions request_brain_options(const Request *request) {
    return (BrainOptions){.threads = request->threads,
                          .hash_bytes = (uint64_t)request->hash_mb << 20,
                          .level = (Level)request->level};
}

DrawOptions request_draw_options(const Request *request) {
    const char *no_colour = getenv("NO_COLOR");
    return (DrawOptions){.origin = (Origin)request->origin,
                         .numbers = !request->no_numbers,
                         .unicode = request->style == STYLE_UNICODE,
                         .colour = !request->json && !(no_colour && *no_colour) &&
                                   os_is_terminal(stdout)};
}

BrainLimits request_limits(const Request *request, int default_ms) {
    bool is_given = request->time_ms || request->nodes || request->depth || request->infinite;
    return (BrainLimits){.turn_ms = is_given ? request->time_ms : default_ms,
                         .nodes = (uint64_t)request->nodes,
                         .depth = request->depth,
                         .lines = request->multipv,
                         .analyse = true};
}

Brain *request_create_brain(const Request *request, Error *error) {
    Brain *brain = brain_create();
    if (!brain) {
        error_set(error, "out of memory");
        return NULL;
    }
    BrainOptions options = request_brain_options(request);
    brain_configure(brain, &options);
    Error cause;
    if (!request->weights || brain_load_weights(brain, request->weights, &cause))
        return brain;
    error_set(error, "--weights: %s", cause.text);
    brain_destroy(brain);
    return NULL;
}
