// The search, for the page's worker. The brain and its table last as long as the worker does.
#include "engine/web/bridge.h"

#include "engine/api/bench.h"
#include "engine/version.h"

// Little enough for a phone.
enum { HASH_BYTES = 64 << 20 };

static Brain *brain;

static bool wake_brain(Error *error) {
    if (!brain)
        brain = brain_create();
    if (!brain)
        return FAIL(error, "out of memory");
    brain_resume(brain);
    return true;
}

static const char *reply_report(const BrainResult *result) {
    fields_add_search(reply_begin(), result, WEB_AXES);
    return reply_end();
}

static void send_progress(const BrainResult *result, void *context) {
    (void)context;
    host_progress(reply_report(result));
}

const char *web_search(const char *board, const char *level, int turn_ms, int lines, bool analyse) {
    Position position;
    Error error;
    BrainOptions options = {.hash_bytes = HASH_BYTES};
    bool is_level = level_parse(level, &options.level) || FAIL(&error, "unknown level");
    if (!is_level || !notation_read_board(board, &position, &error) || !wake_brain(&error))
        return reply_failure(&error);
    brain_configure(brain, &options);
    brain_prepare(brain, position.rule);
    BrainLimits limits = {
        .turn_ms = turn_ms, .lines = lines, .analyse = analyse, .progress = send_progress};
    BrainResult result;
    brain_search(brain, &position, &limits, &result);
    return reply_report(&result);
}

void web_stop(void) {
    if (brain)
        brain_stop(brain);
}

const char *web_bench(void) {
    Error error;
    if (!wake_brain(&error))
        return reply_failure(&error);
    BenchTotal total = bench_run(brain, BENCH_DEPTH, NULL, NULL);
    Json *reply = reply_begin();
    fields_add_effort(reply, total.nodes, total.time_us);
    json_add_string(reply, "kernel", brain_kernel_name());
    json_add_string(reply, "version", FIVEFOLD_VERSION);
    return reply_end();
}
