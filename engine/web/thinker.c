// The calls of the page's worker. The brain and its table last as long as the worker does.
#include "engine/web/bridge.h"

#include "engine/api/bench.h"
#include "engine/api/opening_player.h"
#include "engine/api/review.h"
#include "engine/api/solve.h"
#include "engine/base/scan.h"
#include "engine/version.h"
#include "engine/web/course.h"
#include "engine/web/reply.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Little enough for a phone.
enum { HASH_BYTES = 64 << 20 };

static Brain *brain;

static bool wake_brain(const char *level, unsigned seed, Error *error) {
    BrainOptions options = {.hash_bytes = HASH_BYTES};
    if (!level_parse(level, &options.level))
        return FAIL(error, "unknown level");
    // Max overlooks nothing, and a new seed would only cost it its table.
    options.seed = options.level == LEVEL_MAX ? 0 : seed;
    if (!brain)
        brain = brain_create();
    if (!brain)
        return FAIL(error, "out of memory");
    brain_resume(brain);
    brain_configure(brain, &options);
    return true;
}

static const char *reply_report(const BrainResult *result) {
    fields_add_search(reply_begin(), result, WEB_AXES);
    return reply_end();
}

static const char *reply_shortage(const BrainResult *result) {
    Error error;
    error_set(&error, "%s", result->shortage);
    return reply_failure(&error);
}

static void send_progress(const BrainResult *result, void *context) {
    (void)context;
    host_progress(reply_report(result));
}

const char *web_search(const char *board, const char *level, unsigned seed, int turn_ms, int lines,
                       bool analyse) {
    Position position;
    Error error;
    if (!notation_read_board(board, &position, &error) || !wake_brain(level, seed, &error))
        return reply_failure(&error);
    brain_prepare(brain, position.rule);
    BrainLimits limits = {
        .turn_ms = turn_ms, .lines = lines, .analyse = analyse, .progress = send_progress};
    BrainResult result;
    brain_search(brain, &position, &limits, &result);
    return result.failed ? reply_shortage(&result) : reply_report(&result);
}

static bool replay_opening(Opening *opening, const char *board, const char *name,
                           const char *actions, Error *error) {
    Position position;
    OpeningRule rule = OPENING_FREE;
    if (!notation_read_board(board, &position, error) || !opening_rule_parse(name, &rule, error) ||
        !opening_start(opening, rule, position.rule, position.width, position.height, error))
        return false;
    while (*actions) {
        char word[ACTION_TEXT_SIZE];
        int length = (int)strcspn(actions, " ");
        snprintf(word, sizeof word, "%.*s", length, actions);
        OpeningAction action;
        if (!course_read_action(word, &action, error) || !opening_act(opening, action, error))
            return false;
        actions = scan_skip_space(actions + length);
    }
    return true;
}

const char *web_decide(const char *board, const char *level, unsigned seed, int turn_ms,
                       const char *opening, const char *actions) {
    Opening played;
    Error error;
    if (!replay_opening(&played, board, opening, actions, &error) ||
        !wake_brain(level, seed, &error))
        return reply_failure(&error);
    brain_prepare(brain, played.game.start.rule);
    int known = played.action_count;
    BrainResult result;
    opening_decide(brain, &played, &(BrainLimits){.turn_ms = turn_ms}, &(Random){seed}, &result);
    if (result.failed)
        return reply_shortage(&result);
    Json *reply = reply_begin();
    json_begin_array(reply, "actions");
    char text[ACTION_TEXT_SIZE];
    for (int i = known; i < played.action_count; i++)
        json_add_string(reply, NULL, course_write_action(text, played.actions[i]));
    json_end(reply);
    return reply_end();
}

// The page drops what it has stopped, so a job need not know.
static bool go_on(Job *job) {
    (void)job;
    return true;
}

static bool begin_job(Job *job, const Request *request, const char *board, Error *error) {
    static const JobHost host = {.flush = go_on};
    Position position;
    if (!notation_read_board(board, &position, error) || !wake_brain("max", 0, error))
        return false;
    *job = (Job){.request = request, .host = &host, .brain = brain};
    record_set_up(&job->item.record, &position);
    return true;
}

static void add_line(Json *reply, const char *key, const BrainLine *line) {
    json_begin_object(reply, key);
    fields_add_line(reply, line, WEB_AXES);
    json_end(reply);
}

static void add_judgement(Job *job, const ReviewedMove *move, void *reply) {
    (void)job;
    json_add_string(reply, "colour", notation_colour(move->before.position.to_move));
    json_add_string(reply, "verdict", verdict_name(move->judgement.verdict));
    add_line(reply, "played", &move->judgement.played);
    add_line(reply, "best", &move->judgement.best);
}

const char *web_judge(const char *board, const char *move) {
    Request request = request_create(NULL);
    Job job;
    Error error;
    bool is_judged = begin_job(&job, &request, board, &error) &&
                     notation_read_moves(move, ORIGIN_TOP, &job.item.record.game, &error) &&
                     review_run(&job, add_judgement, reply_begin(), &error);
    return is_judged ? reply_end() : reply_failure(&error);
}

// The reply is the job's own record.
const char *web_solve(const char *board, int time_ms) {
    static Text record;
    Request request = request_create(calloc(1, SOLVE_JOB.own_size + 1));
    Job job = {0};
    Error error = {"out of memory"};
    if (request.own)
        SOLVE_JOB.declare(&(OptionList){0}, &request);
    request.json = true;
    request.time_ms = time_ms;
    bool is_answered =
        request.own && begin_job(&job, &request, board, &error) && SOLVE_JOB.answer(&job, &error);
    free(request.own);
    text_free(&record);
    record = job.output;
    return is_answered && !record.failed ? text_string(&record) : reply_failure(&error);
}

const char *web_bench(void) {
    Error error;
    if (!wake_brain("max", 0, &error))
        return reply_failure(&error);
    BenchTotal total = bench_run(brain, BENCH_DEPTH, NULL, NULL);
    Json *reply = reply_begin();
    fields_add_effort(reply, total.nodes, total.time_us);
    json_add_string(reply, "kernel", brain_kernel_name());
    json_add_string(reply, "version", FIVEFOLD_VERSION);
    return reply_end();
}

void web_stop(void) {
    if (brain)
        brain_stop(brain);
}
