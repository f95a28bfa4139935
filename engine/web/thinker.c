// The search, for the page's worker. The brain and its table last as long as the worker does.
#include "engine/web/bridge.h"

#include "engine/cli/bench.h"
#include "engine/formats/notation.h"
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
    static const char *const proofs[] = {[PROVEN_WIN] = "win", [PROVEN_LOSS] = "loss"};
    Text *reply = reply_begin();
    text_printf(reply, "{\"depth\":%d,\"nodes\":%llu,\"timeUs\":%lld,\"lines\":[", result->depth,
                (unsigned long long)result->nodes, (long long)result->time_us);
    for (int i = 0; i < result->line_count; i++) {
        const BrainLine *line = &result->lines[i];
        text_printf(reply, "%s{\"winRate\":%.4f,\"plies\":%d,\"proven\":", i ? "," : "",
                    line->win_rate, line->plies);
        text_add_json(reply, proofs[line->proven]);
        text_add(reply, ",\"pv\":");
        reply_add_points(reply, line->pv, line->length);
        text_add_char(reply, '}');
    }
    text_add(reply, "]}");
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
    BenchTotal total = bench_run(brain, NULL, NULL);
    text_printf(reply_begin(),
                "{\"nodes\":%llu,\"timeUs\":%lld,\"kernel\":\"%s\",\"version\":\"%s\"}",
                (unsigned long long)total.nodes, (long long)total.time_us, brain_kernel_name(),
                FIVEFOLD_VERSION);
    return reply_end();
}
