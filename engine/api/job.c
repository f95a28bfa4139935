#include "engine/api/job.h"

#include <string.h>

enum { TITLE_SIZE = 61 };

void item_add_title(Text *text, const Item *item) {
    char start[TITLE_SIZE];
    utf8_copy(start, sizeof start, item->input);
    if (item->is_file || strcmp(start, item->input) == 0) {
        text_add_printable(text, *item->input ? item->input : "empty");
    } else {
        text_add_printable(text, start);
        text_add(text, "...");
    }
    if (item->has_company)
        text_printf(text, ", game %d", item->game);
}

Axes job_axes(const Job *job) {
    return (Axes){job->item.record.game.start.height, (Origin)job->request->origin};
}

bool job_flush(Job *job) {
    return job->host->flush(job);
}

void job_show_status(Job *job, const char *status) {
    if (job->host->show_status)
        job->host->show_status(job, status);
}

void job_reset_brain(Job *job, Rule rule) {
    brain_prepare(job->brain, rule);
    brain_clear(job->brain);
}

bool job_search(Job *job, const Position *position, const BrainLimits *limits, BrainResult *result,
                Error *error) {
    brain_search(job->brain, position, limits, result);
    if (result->failed)
        return FAIL(error, "%s", result->shortage);
    if (result->shortage)
        job->shortage = result->shortage;
    return result->line_count > 0 ||
           FAIL(error, "no move is left: every point that --only and --exclude allow is occupied");
}

static Json *begin_record(Job *job) {
    job->json = (Json){.text = &job->output};
    json_begin_object(&job->json, NULL);
    json_add_string(&job->json, "input", job->item.input);
    return &job->json;
}

Json *job_begin_record(Job *job, const Game *game) {
    Json *json = begin_record(job);
    json_add_integer(json, "game", job->item.game);
    fields_add_game(json, game);
    return json;
}

void job_end_record(Job *job) {
    json_end(&job->json);
    text_add_char(&job->output, '\n');
}

void job_add_failure(Job *job, const char *cause) {
    Text message = {0};
    if (job->item.is_file) {
        item_add_title(&message, &job->item);
        text_add(&message, ": ");
    }
    text_add(&message, cause);
    text_clear(&job->output);
    json_add_string(begin_record(job), "error", message.failed ? cause : message.data);
    job_end_record(job);
    text_free(&message);
}
