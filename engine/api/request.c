#include "engine/api/request.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/decode.h"

Request request_create(void *own) {
    return (Request){.own = own, .size = {DEFAULT_SIDE, DEFAULT_SIDE}, .ply = NOT_GIVEN};
}

// Whether the points fit a board can only be told for each position.
static bool option_points(const Option *option, const char *value, Error *error) {
    PointOption *target = option->target;
    Point points[MAX_POINTS];
    Point added[MAX_POINTS];
    int count = 0;
    int added_count = 0;
    if (!notation_read_points(target->text, MAX_SIDE, MAX_SIDE, ORIGIN_TOP, points, &count,
                              error) ||
        !notation_read_points(value, MAX_SIDE, MAX_SIDE, ORIGIN_TOP, added, &added_count, error))
        return false;
    for (int i = 0; i < added_count; i++) {
        int place = 0;
        while (place < count && !point_equal(points[place], added[i]))
            place++;
        if (place == count)
            points[count++] = added[i];
    }
    notation_write_moves(target->text, points, count, MAX_SIDE, ORIGIN_TOP);
    target->is_given = true;
    return true;
}

static bool option_lines(const Option *option, const char *value, Error *error) {
    if (!scan_equal(value, "all"))
        return option_int(option, value, error);
    *(int *)option->target = BRAIN_MAX_LINES;
    return true;
}

static bool option_given_rule(const Option *option, const char *value, Error *error) {
    Request *request = option->target;
    request->rule_is_given = true;
    return notation_read_rule(value, &request->rule, error);
}

static bool option_ply(const Option *option, const char *value, Error *error) {
    if (!scan_equal(value, "all"))
        return option_int(option, value, error);
    *(int *)option->target = PLY_ALL;
    return true;
}

static bool option_encoding(const Option *option, const char *value, Error *error) {
    const OsEncoding **encoding = option->target;
    *encoding = decode_find_encoding(value, error);
    return *encoding != NULL;
}

void request_declare(OptionList *list, Request *request, unsigned groups) {
    Request *r = request;
    const Option lines[] = {
        {"multipv", "K|all", "score the K best moves, or every legal one", option_lines,
         &r->multipv, 1, BRAIN_MAX_LINES},
    };
    const Option candidates[] = {
        {"only", "MOVES", "consider just these moves", option_points, &r->only, 0, 0},
        {"exclude", "MOVES", "leave these moves out", option_points, &r->exclude, 0, 0},
    };
    const Option search[] = {
        {"time", "MS", "milliseconds for each search", option_int, &r->time_ms, 1, INT32_MAX},
        {"nodes", "N", "nodes for each search", option_int64, &r->nodes, 1, (double)INT64_MAX},
        {"depth", "D", "depth of each search", option_int, &r->depth, 1, BRAIN_MAX_DEPTH},
        {"infinite", NULL, "no default time: search until a proof or Ctrl-C", option_flag,
         &r->infinite, 0, 0},
        {"threads", "N", "threads for each search (1)", option_int, &r->threads, 1,
         BRAIN_MAX_THREADS},
        {"hash", "MB", "the most that each job's table may take", option_int, &r->hash_mb, 1,
         MAX_HASH_MB},
        {"level", "max|expert|medium|novice", "how much the engine sees (max)", option_choice,
         &r->level, 0, 0},
    };
    const Option weights[] = {
        {"weights", "FILE", "replace the built-in weights", option_text, &r->weights, 0, 0},
    };
    const Option board[] = {
        {"rule", "RULE", "freestyle (default), standard, renju, caro or caro6", option_given_rule,
         r, 0, 0},
        {"size", "N|WxH", "the board, 5 to 26 a side (15)", option_size, &r->size, 0, 0},
        {"origin", "top|bottom", "where row 1 is (top)", option_choice, &r->origin, 0, 0},
        {"ply", "N|all", "take each game after its first N moves, or at every move", option_ply,
         &r->ply, 0, INT32_MAX},
        {"leaves", NULL, "take the end of every variation", option_flag, &r->leaves, 0, 0},
        {"encoding", "NAME", "the code page of files that state none: gbk, shift_jis...",
         option_encoding, &r->encoding, 0, 0},
    };
    options_add(list, lines, groups & GROUP_LINES ? COUNT(lines) : 0);
    options_add(list, candidates, groups & GROUP_CANDIDATES ? COUNT(candidates) : 0);
    options_add(list, search, groups & GROUP_SEARCH ? COUNT(search) : 0);
    options_add(list, weights, groups & (GROUP_SEARCH | GROUP_WEIGHTS) ? COUNT(weights) : 0);
    options_add(list, board, groups & GROUP_BOARD ? COUNT(board) : 0);
}

RecordOptions request_record_options(const Request *request) {
    return (RecordOptions){.rule = request->rule,
                           .width = request->size.width,
                           .height = request->size.height,
                           .origin = (Origin)request->origin,
                           .rule_is_given = request->rule_is_given,
                           .encoding = request->encoding,
                           .stops_early = request->ply >= 0,
                           .last_move = request->ply};
}

BrainOptions request_brain_options(const Request *request) {
    return (BrainOptions){.threads = request->threads,
                          .hash_bytes = (uint64_t)request->hash_mb << 20,
                          .level = (Level)request->level};
}

bool request_has_limit(const Request *request) {
    return request->time_ms || request->nodes || request->depth;
}

BrainLimits request_limits(const Request *request, int default_ms) {
    bool is_given = request_has_limit(request) || request->infinite;
    return (BrainLimits){.turn_ms = is_given ? request->time_ms : default_ms,
                         .nodes = (uint64_t)request->nodes,
                         .depth = request->depth,
                         .lines = request->multipv,
                         .unique = request->unique,
                         .analyse = true};
}

static bool read_points(const char *option, const char *text, const Position *position,
                        Origin origin, Point *points, int *count, Error *error) {
    Error cause;
    return notation_read_points(text, position->width, position->height, origin, points, count,
                                &cause) ||
           FAIL(error, "--%s: %s", option, cause.text);
}

bool request_restrict(const Request *request, const Position *position, RootPoints *points,
                      BrainLimits *limits, Error *error) {
    Origin origin = (Origin)request->origin;
    limits->only = points->only;
    limits->exclude = points->exclude;
    return read_points("only", request->only.text, position, origin, points->only,
                       &limits->only_count, error) &&
           read_points("exclude", request->exclude.text, position, origin, points->exclude,
                       &limits->exclude_count, error) &&
           (!request->only.is_given || limits->only_count > 0 ||
            FAIL(error, "--only names no move"));
}

Brain *request_create_brain(const Request *request, Error *error) {
    if (!brain_check_kernel(error))
        return NULL;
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
