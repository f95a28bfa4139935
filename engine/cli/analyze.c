#include "engine/cli/commands.h"
#include "engine/cli/output.h"

enum { DEFAULT_MS = 2000 };

static void add_effort(Text *text, const BrainResult *result) {
    text_printf(text, "depth %d, %llu nodes, %lld ms", result->depth,
                (unsigned long long)result->nodes, (long long)(result->time_us / 1000));
}

static void add_line(Text *text, const Job *job, const BrainLine *line) {
    char score[SCORE_TEXT_SIZE];
    text_printf(text, "%6s %5.1f%% ", output_score(score, line), 100 * line->win_rate);
    output_points(text, line->pv, line->length, job->item.record.game.start.height,
                  (Origin)job->request->origin);
}

static void show_progress(const BrainResult *result, void *context) {
    Job *job = context;
    if (result->line_count == 0)
        return;
    Text text = {0};
    add_effort(&text, result);
    add_line(&text, job, &result->lines[0]);
    batch_progress(job, text_string(&text));
    text_free(&text);
}

static void add_words(Job *job, const BrainResult *result) {
    Text *output = &job->output;
    output_heading(job);
    if (result->line_count == 0)
        return;
    text_add(output, "best");
    output_points(output, result->lines[0].pv, 1, job->item.record.game.start.height,
                  (Origin)job->request->origin);
    text_add(output, " (");
    add_effort(output, result);
    text_add(output, ")\n");
    for (int i = 0; i < result->line_count; i++) {
        text_printf(output, "%2d.", i + 1);
        add_line(output, job, &result->lines[i]);
        text_add_char(output, '\n');
    }
}

static bool read_points(const Job *job, const char *option, const char *text, Point *points,
                        int *count, Error *error) {
    const Position *position = &job->item.record.game.position;
    Error cause;
    return !text ||
           notation_read_points(text, position->width, position->height,
                                (Origin)job->request->origin, points, count, &cause) ||
           FAIL(error, "--%s: %s", option, cause.text);
}

static bool search(Job *job, BrainResult *result, Error *error) {
    const Request *request = job->request;
    const Position *position = &job->item.record.game.position;
    Point only[MAX_POINTS];
    Point exclude[MAX_POINTS];
    BrainLimits limits = request_limits(request, DEFAULT_MS);
    limits.only = only;
    limits.exclude = exclude;
    limits.progress = batch_shows_progress(job) ? show_progress : NULL;
    limits.context = job;
    if (!read_points(job, "only", request->only, only, &limits.only_count, error) ||
        !read_points(job, "exclude", request->exclude, exclude, &limits.exclude_count, error))
        return false;
    if (request->only && limits.only_count == 0)
        return FAIL(error, "--only names no move");
    brain_prepare(job->brain, position->rule);
    brain_clear(job->brain);
    brain_search(job->brain, position, &limits, result);
    job->shortage = result->shortage;
    return result->line_count > 0 ||
           FAIL(error, "no move is left: every point that --only and --exclude allow is occupied");
}

static bool analyze(Job *job, Error *error) {
    const Game *game = &job->item.record.game;
    BrainResult result = {0};
    if (game->status == STATUS_PLAYING && !search(job, &result, error))
        return false;
    if (job->request->json) {
        output_open(job, game);
        output_analysis(job, game, &result);
        output_close(job);
    } else {
        add_words(job, &result);
    }
    return true;
}

int analyze_run(const Request *request) {
    return batch_run(request, &(Task){.searches = true, .work = analyze});
}
