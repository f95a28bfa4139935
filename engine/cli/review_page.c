#include "engine/cli/review_page.h"

#include "engine/cli/output.h"

static const unsigned char BOARD[] = {
#include "engine/web/shared.html.inc"
};
static const unsigned char STYLE[] = {
#include "engine/cli/review_page.css.inc"
};
static const unsigned char BODY[] = {
#include "engine/cli/review_page.html.inc"
};
static const unsigned char SCRIPT[] = {
#include "engine/cli/review_page.js.inc"
};

// Frees the words.
static void add_words(Json *json, const char *key, Text *words) {
    json_add_string(json, key, text_string(words));
    json->text->failed |= words->failed;
    text_free(words);
}

static void add_stones(Json *json, const char *key, const Job *job, const Position *start,
                       Stone stone) {
    json_begin_array(json, key);
    for (int y = 0; y < start->height; y++)
        for (int x = 0; x < start->width; x++)
            if (position_at(start, point_at(x, y)) == stone)
                fields_add_point(json, NULL, point_at(x, y), job_axes(job));
    json_end(json);
}

void review_page_open_game(Json *json, const Job *job, const Position *start) {
    const Record *record = &job->item.record;
    Text title = {0};
    item_add_title(&title, &job->item);
    json_begin_object(json, NULL);
    add_words(json, "title", &title);
    json_add_string(json, "black", record->players[BLACK]);
    json_add_string(json, "white", record->players[WHITE]);
    fields_add_game(json, &record->game);
    json_add_bool(json, "from_bottom", job->request->origin == ORIGIN_BOTTOM);
    json_begin_object(json, "set_up");
    add_stones(json, "black", job, start, BLACK);
    add_stones(json, "white", job, start, WHITE);
    add_stones(json, "dead", job, start, DEAD);
    json_end(json);
    json_begin_array(json, "moves");
}

static void add_line(Json *json, const char *key, const BrainLine *line, Axes axes) {
    json_begin_object(json, key);
    fields_add_line(json, line, axes);
    json_end(json);
}

void review_page_add_move(Json *json, const Job *job, const ReviewedMove *move) {
    json_begin_object(json, NULL);
    json_add_integer(json, "number", move->before.move_count + 1);
    json_add_string(json, "colour", notation_colour(move->before.position.to_move));
    json_add_string(json, "verdict", verdict_name(move->judgement.verdict));
    add_line(json, "played", &move->judgement.played, job_axes(job));
    add_line(json, "best", &move->judgement.best, job_axes(job));
    json_end(json);
}

void review_page_close_game(Json *json, const Job *job, const Game *end) {
    Text ending = {0};
    output_status(&ending, end, job_axes(job).origin);
    json_end(json);
    add_words(json, "ending", &ending);
    fields_add_points(json, "run", end->run.points, end->run.length, job_axes(job));
    json_end(json);
}

bool review_page_write(const char *path, const char *games, Error *error) {
    Text page = {0};
    text_add(&page, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<title>Fivefold review</title>\n");
    text_add_bytes(&page, BOARD, sizeof BOARD);
    text_add(&page, "<style>\n");
    text_add_bytes(&page, STYLE, sizeof STYLE);
    text_add(&page, "</style>\n</head>\n<body>\n");
    text_add_bytes(&page, BODY, sizeof BODY);
    text_add(&page, "<script id=\"data\" type=\"application/json\">[");
    text_add(&page, games);
    text_add(&page, "]</script>\n<script type=\"module\">\n");
    text_add_bytes(&page, SCRIPT, sizeof SCRIPT);
    text_add(&page, "</script>\n</body>\n</html>\n");
    bool is_written = page.failed ? FAIL(error, "out of memory")
                                  : os_file_replace(path, page.data, page.length, error);
    text_free(&page);
    return is_written;
}
