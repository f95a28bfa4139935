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

Db *job_db(const Job *job) {
    return job->request->level == LEVEL_MAX ? job->db : NULL;
}

void job_reset_brain(Job *job, Rule rule) {
    job->has_recalled = job->has_searched = false;
    brain_prepare(job->brain, rule);
    brain_clear(job->brain);
}

bool job_search_game(Job *job, const Game *game, const BrainLimits *limits, BrainResult *result,
                     Error *error) {
    bool from_db = false;
    if (!db_search(job_db(job), job->brain, game, limits, result, &from_db, error))
        return false;
    job->has_recalled |= from_db;
    job->has_searched |= !from_db;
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
    if (job->has_recalled && !job->has_searched)
        json_add_bool(json, "from_db", true);
    job->has_recalled = job->has_searched = false;
    return json;
}

void job_end_record(Job *job) {
    const Notes *lists[] = {&job->item.record.notes, &job->notes};
    if (lists[0]->count + lists[1]->count > 0 || job->shortage) {
        json_begin_array(&job->json, "notes");
        for (int list = 0; list < 2; list++)
            for (int i = 0; i < lists[list]->count; i++)
                json_add_string(&job->json, NULL, lists[list]->lines[i]);
        if (job->shortage)
            json_add_string(&job->json, NULL, job->shortage);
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
