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
    if (item->leaf > 0)
        text_printf(text, ", variation %d", item->leaf);
    if (item->has_ply)
        text_printf(text, ", ply %d", item->record.game.move_count);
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
    if (job->item.leaf > 0)
        json_add_integer(json, "variation", job->item.leaf);
    if (job->item.has_ply)
        json_add_integer(json, "ply", job->item.record.game.move_count);
    fields_add_game(json, game);
    return json;
}

void job_end_record(Job *job) {
    const Notes *lists[] = {&job->item.record.notes, &job->notes};
    if (lists[0]->count + lists[1]->count > 0) {
        json_begin_array(&job->json, "notes");
        for (int list = 0; list < 2; list++)
            for (int i = 0; i < lists[list]->count; i++)
                json_add_string(&job->json, NULL, lists[list]->lines[i]);
        json_end(&job->json);
    }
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
