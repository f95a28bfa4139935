#include "engine/api/analyze.h"

#include "engine/api/score.h"

enum { DEFAULT_MS = 2000 };

static void declare(OptionList *list, Request *request) {
    const Option unique = {
        "unique", NULL, "of moves that are mirror images, keep one", option_flag, &request->unique,
        0,        0};
    options_add(list, &unique, 1);
    request_declare(list, request, GROUP_BOARD | GROUP_SEARCH | GROUP_LINES | GROUP_CANDIDATES);
}

static void show_depth(const BrainResult *result, void *context) {
    Job *job = context;
    if (job->host->show_depth && result->line_count > 0)
        job->host->show_depth(job, result);
}

bool analyze_run(Job *job, BrainResult *result, Error *error) {
    const Game *game = &job->item.record.game;
    if (game->status != STATUS_PLAYING) {
        *result = (BrainResult){0};
        return true;
    }
    RootPoints points;
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    limits.progress = show_depth;
    limits.context = job;
    if (!request_restrict(job->request, &game->position, &points, &limits, error))
        return false;
    job_reset_brain(job, game->position.rule);
    return job_search_game(job, game, &limits, result, error);
}

Json *analyze_begin_record(Job *job, const Game *game, const BrainResult *result) {
    Json *json = job_begin_record(job, game);
    BrainLine best = result->line_count > 0 ? result->lines[0] : score_final_line(game);
    fields_add_line(json, &best, job_axes(job));
    fields_add_search(json, result, job_axes(job));
    return json;
}

static bool answer(Job *job, Error *error) {
    BrainResult result;
    if (!analyze_run(job, &result, error))
        return false;
    analyze_begin_record(job, &job->item.record.game, &result);
    job_end_record(job);
    return true;
}

const JobKind ANALYZE_JOB = {"analyze", true, 0, declare, answer};
